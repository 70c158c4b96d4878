#!/bin/sh
# Writes the PDFs of this folder with qpdf: one for each kind of encryption.
set -e
cd "$(dirname "$0")"

cat > plain.tmp <<'PDF'
%PDF-1.7
1 0 obj << /Type /Catalog /Pages 2 0 R /OpenAction << /S /JavaScript /JS 4 0 R
  /Next << /S /URI /URI (https://site.example/a) >> >> >> endobj
2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] >> endobj
4 0 obj << /Length 12 >> stream
app.alert(1)
endstream endobj
5 0 obj << /Title <feff8acb6c4266f8> >> endobj
trailer << /Root 1 0 R /Info 5 0 R /Size 6 >>
%%EOF
PDF

write() {
  name=$1
  shift
  qpdf --no-warn --warning-exit-0 --allow-weak-crypto "$@" -- plain.tmp "$name.pdf"
}

write r2-rc4 --encrypt '' owner 40
write r3-rc4 --object-streams=generate --encrypt '' owner 128 --use-aes=n
write r4-aes --encrypt '' owner 128 --use-aes=y --cleartext-metadata
write r5-aes --encrypt '' owner 256 --force-R5
write r6-aes --object-streams=generate --encrypt '' owner 256
write r6-locked --object-streams=generate --encrypt secret owner 256
rm plain.tmp
