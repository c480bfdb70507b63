notice: You have opened this page as a file. You can read it, but the exercises and the judge need a web server. To serve the site, run this command in its folder and open the address under it.
