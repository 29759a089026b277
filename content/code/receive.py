import time

import pika

connection = pika.BlockingConnection()
channel = connection.channel()
channel.queue_declare("greetings", durable=True)
channel.basic_qos(prefetch_count=1)

for delivery, _, body in channel.consume("greetings"):
    print("got", body.decode())
    time.sleep(1)
    channel.basic_ack(delivery.delivery_tag)
