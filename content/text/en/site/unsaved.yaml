title: No connection
text: That page is not saved on this device. A language works offline once you have visited it with a connection.
