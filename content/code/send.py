import sys

import pika

connection = pika.BlockingConnection()
channel = connection.channel()
channel.queue_declare("greetings", durable=True)

for name in sys.argv[1:] or ["Ada", "Grace", "Alan"]:
    channel.basic_publish("", "greetings", f"Hello, {name}!")
    print("sent a greeting to", name)

connection.close()
