"""gunicorn's settings: `gunicorn -c python:nonoweb.gunicorn_settings`."""

from sitekit.cores import cores

wsgi_app = "nonoweb.asgi"
worker_class = "asgi"
asgi_lifespan = "on"
# The site is loaded once, and every process is forked with it.
preload_app = True
workers = min(max(cores(), 2), 4)
proc_name = "nonoweb"
keepalive = 20
limit_request_line = 8190
limit_request_field_size = 2**14
accesslog = "-"
# The route's pattern stands for the address, which may hold a key or a code.
access_log_format = '%(t)s "%(m)s %({nonoweb-route}o)s" %(s)s %(B)s %(M)sms'
graceful_timeout = 2
loglevel = "warning"
# It would be one file in the home folder, whatever the number of sites.
control_socket_disable = True
