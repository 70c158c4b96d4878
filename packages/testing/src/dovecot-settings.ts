import type { MailOwner } from './dovecot-mailbox.ts';

interface Site {
  folder: string;
  libraries: string;
  port: number;
  tlsPort: number;
  owner: MailOwner;
  passwordOf(address: string): string;
}

const specialFolder = (name: string): string => `
  mailbox ${name} {
    special_use = \\${name}
    auto = subscribe
  }`;

/** The whole configuration, so that no stock setting is read. */
export const configureDovecot = ({
  folder,
  libraries,
  port,
  tlsPort,
  owner,
  passwordOf,
}: Site): string => `
protocols = imap
listen = 127.0.0.1
base_dir = ${folder}
state_dir = ${folder}/state
log_path = ${folder}/log
libexec_dir = ${folder}/dist/lib/dovecot
mail_plugin_dir = ${folder}/dist/lib/dovecot/modules
import_environment = LD_LIBRARY_PATH=${libraries}:${folder}/dist/lib/dovecot/modules/old-stats
default_login_user = ${owner.user}
default_internal_user = ${owner.user}
default_internal_group = ${owner.group}
first_valid_uid = 1

ssl_cert = <${folder}/certificate.pem
ssl_key = <${folder}/key.pem
auth_failure_delay = 0
auth_master_user_separator = *
auth_username_chars =
passdb {
  driver = passwd-file
  args = ${folder}/masters
  master = yes
  result_success = continue
}
passdb {
  driver = static
  args = password=${passwordOf('%u')}
}
userdb {
  driver = static
  args = uid=${owner.uid} gid=${owner.gid} home=${folder}/mail/%u allow_all_users=yes
}

mail_location = maildir:~:LAYOUT=fs:UTF-8:INBOX=~/INBOX
mail_save_crlf = yes
mail_fsync = never
mailbox_list_index = no
# For when the system has no inotify instance left.
mailbox_idle_check_interval = 1s
namespace inbox {
  inbox = yes
  separator = /${['Junk', 'Trash', 'Sent', 'Drafts'].map(specialFolder).join('')}
}

service imap-login {
  chroot =
  service_count = 0
  inet_listener imap {
    port = ${port}
  }
  inet_listener imaps {
    port = ${tlsPort}
  }
}
service imap {
  process_limit = 400
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
`;
