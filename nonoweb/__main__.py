from nonoweb.cli import main

main()
