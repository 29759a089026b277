"""Usage: publish.py URL. Publishes each line of its input as an order, until the input ends."""

import sys

import pika

parameters = pika.URLParameters(sys.argv[1])
parameters.client_properties = {"connection_name": "shop"}
with pika.BlockingConnection(parameters) as connection:
    channel = connection.channel()
    channel.exchange_declare("orders", "topic")
    channel.queue_declare("shipping", durable=True)
    channel.queue_bind("shipping", "orders", "order.*")
    print("ready", flush=True)
    for line in sys.stdin:
        channel.basic_publish("orders", "order.placed", line.strip())
