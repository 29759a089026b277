import sys

import pika

connection = pika.BlockingConnection()
channel = connection.channel()
channel.queue_declare("greetings", durable=True)
kept = pika.BasicProperties(delivery_mode=2)  # persistent

for name in sys.argv[1:] or ["world", "broker", "queue"]:
    channel.basic_publish("", "greetings", f"Hello, {name}!", kept)
    print("sent a greeting to", name)

connection.close()
