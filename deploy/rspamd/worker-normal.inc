bind_socket = "*:11333";
