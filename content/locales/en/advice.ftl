# Findings. `advice-RULE` gives the reason, and `fix-RULE` labels the button that mends it.

advice-count = { $count ->
        [0] No findings.
        [one] One finding.
       *[other] { $count } findings.
    }
advice-unbound-exchange = { $name } has no bindings and no alternate exchange, so it loses every message that it gets.
advice-nothing-matches = None of the messages that producers send to { $name } reaches a queue, so it loses them all.
advice-missing-alternate = The alternate exchange of { $name }, { $other }, does not exist, so what matches no binding is lost.
fix-missing-alternate = Declare { $other }, with a queue
advice-wildcard-in-word = In { $key }, a wildcard is part of a word, where it is an ordinary character. Only a whole word can be * or #.
fix-wildcard-in-word = Change the key to { $better }
advice-wildcard-on-direct = { $name } is a direct exchange, so the wildcard in { $key } is an ordinary character.
fix-wildcard-on-direct = Make { $name } a topic exchange
advice-only-x-keys = The binding to { $other } has only conditions that start with x-, which are ignored. It takes every message or none.
fix-only-x-keys = Set x-match to { $better }
advice-x-match-on-message = { $name } sets x-match on a message, where it does nothing. It belongs on the binding.
fix-x-match-on-message = Remove the header
advice-priority-on-plain-queue = { $other } sets priorities, but { $name } has no x-max-priority and ignores them.
fix-priority-on-plain-queue = Give it priorities up to { $better }
advice-persistent-into-transient = { $other } sends persistent messages, but { $name } is not durable, so a restart loses them anyway.
fix-persistent-into-transient = Make it durable
advice-transient-queue = { $name } is neither durable nor exclusive. RabbitMQ 4.3 refuses such a queue by default.
fix-transient-queue = Make it durable
advice-missing-dead-letter-exchange = The dead-letter exchange of { $name }, { $other }, does not exist, so its dead letters are lost.
fix-missing-dead-letter-exchange = Declare { $other }, with a queue
advice-dead-end = The dead letters of { $name } go to the exchange { $other }, but from there they reach no queue, and are lost.
advice-at-least-once-ignored = { $name } asks for at-least-once dead-lettering, which needs the overflow reject-publish. Without it, a dead letter can be lost.
advice-dead-letters-pile-up = The dead letters of { $name } reach no queue by way of { $other }. As it dead-letters at least once, it keeps them, and they use up its room.
advice-dead-letter-cycle = The dead letters of { $name } come back to it without any consumer rejecting them, so the broker drops them.
advice-auto-ack-slow = { $name } uses auto-ack for work of up to { $work }. If it dies, all that it holds is lost.
fix-auto-ack-slow = Acknowledge after the work
advice-slower-than-timeout = { $name } works for up to { $work }, but the ack timeout is { $timeout }. Its channel will be closed before it is done.
advice-slower-than-quorum-timeout = { $name } works for up to { $work }, but the ack timeout is { $timeout }. { $other } will cancel it and take the message back before it is done.
fix-slower-than-timeout = Raise the timeout to { $better }
advice-priorities-without-prefetch = { $name } takes every message at once, so { $other } never has a backlog for priorities to reorder.
fix-priorities-without-prefetch = Use prefetch 1 and manual acks
advice-stream-consumer = { $other } is a stream, and refuses { $name }: a reader must subscribe, with a prefetch and manual acks.
fix-stream-consumer = Subscribe with a prefetch and manual acks
advice-global-prefetch = { $name } uses global prefetch. Quorum queues refuse it, and on RabbitMQ 4.3 it becomes a limit for each consumer.
advice-global-prefetch-ignored = { $name } asks for a global prefetch, which RabbitMQ { $version } turns into a limit for each consumer. A channel with several consumers then holds more messages.
fix-global-prefetch = Set the prefetch for the consumer
advice-policies-tie = The policies { $winner } and { $other } both match { $name } with the same priority. RabbitMQ applies only one, and either may win.
fix-policies-tie = Raise the priority of { $winner }
advice-policy-hidden = On { $name }, the policy { $winner } hides { $other }. Policies do not add up, so this does not apply: { $keys }.
fix-policy-hidden = Copy those keys to { $winner }
advice-auto-ack-reject = { $name } uses auto-ack, so it cannot reject or requeue: the broker has already forgotten the message. What it fails at is lost, and is not dead-lettered.
fix-auto-ack-reject = Acknowledge after the work
advice-unknown-argument = RabbitMQ has no argument { $argument }, and ignores it on { $owner }.
advice-misspelt-argument = RabbitMQ has no argument { $argument }, and ignores it on { $owner }. Did you mean { $better }?
fix-misspelt-argument = Rename it to { $better }
advice-argument-of-queue = { $argument } is an argument of queues, so RabbitMQ ignores it on { $owner }.
advice-argument-of-exchange = { $argument } is an argument of exchanges, so RabbitMQ ignores it on { $owner }.
advice-argument-of-other-type = RabbitMQ ignores { $argument } on { $owner }. It is for the type { $types }, and the type here is { $type }.
advice-binding-argument = RabbitMQ ignores { $argument } on the binding { $owner }, as a { $type } exchange does not route by arguments.
fix-remove-argument = Remove { $argument }
advice-ignored-condition = The binding { $owner } ignores its condition { $argument }, because that starts with x-.
fix-ignored-condition = Set x-match to { $better }
advice-ignored-overflow = { $name } is a quorum queue, which ignores the overflow reject-publish-dlx. When it is full, it drops its oldest message.
fix-ignored-overflow = Use reject-publish
advice-fix = Fix:
upgrade-count = { $count ->
        [0] Nothing was found that the upgrade to RabbitMQ { $version } changes.
        [one] The upgrade to RabbitMQ { $version } changes one thing.
       *[other] The upgrade to RabbitMQ { $version } changes { $count } things.
    }
advice-refused = RabbitMQ { $version } refuses { $name }: { $reply }
advice-refused-binding = RabbitMQ { $version } refuses the binding from { $name } to { $other }: { $reply }
fix-too-many-hashes = Use * where one word will do, or split it into bindings with at most two # each
advice-refused-transient-queue = { $name } is transient: neither durable nor exclusive. RabbitMQ { $version } refuses it, and closes the connection: { $reply }
advice-refused-argument = RabbitMQ { $version } refuses { $name } for its argument { $argument }: { $reply }
advice-refused-ack-timeout = On RabbitMQ { $version } only a quorum queue has an ack timeout, so it refuses { $argument } on { $name }: { $reply }
advice-ignored-argument = A real RabbitMQ refuses { $name } for its argument { $argument }, which has no effect here: { $reply }
advice-refused-policy = RabbitMQ { $version } refuses to set the policy { $name }. Here only its other keys take effect: { $reply }
fix-refused-policy = Remove { $keys }
advice-refused-topic-permission = RabbitMQ { $version } refuses a topic permission of { $name }: { $reply }
fix-refused-topic-permission = Remove the permission
advice-delayed-message-plugin = { $name } is an x-delayed-message exchange. Its plugin is archived, and cannot run on RabbitMQ { $version }: { $reply }
fix-delayed-message-plugin = Let messages wait in a queue with a TTL and a dead-letter exchange. For retries, use a quorum queue’s delayed retry
advice-needs-version = { $name } uses { $feature }, which came with RabbitMQ { $better }. This scenario runs on { $version }, where it has no effect.
advice-definitions-version = The definitions are from RabbitMQ { $release }, but the scenario runs on { $version }.
fix-set-version = Run it on RabbitMQ { $better }
advice-ack-timeout-gone = On RabbitMQ { $version } only a quorum queue has an ack timeout. A consumer of { $name } that hangs no longer loses its messages after { $timeout }, but holds them for as long as it is connected.
fix-ack-timeout-gone = Move its messages to a quorum queue, or give the consumer a timeout of its own
advice-ack-timeout-cancels = After the ack timeout of { $timeout }, RabbitMQ { $version } cancels a consumer of { $name } and leaves its channel open. It does so at the deadline, and the timeout does not count towards the delivery limit.
fix-ack-timeout-cancels = Have consumers subscribe again on basic.cancel, and not only when their channel closes
advice-nack-not-counted = On RabbitMQ { $version } a requeue with basic.nack no longer counts towards the delivery limit of { $name }, which is { $limit }. A message that always fails then loops for ever.
fix-nack-not-counted = Requeue with basic.reject, which still counts
advice-strict-priorities = On RabbitMQ { $version } the quorum queue { $name } has 32 strict priorities, not two that take turns two to one. Low priorities wait for as long as a higher one has messages.
fix-strict-priorities = Give messages that must not starve a queue of their own, or the same priority
advice-passive-declare = The user { $name } has no permission on any queue or exchange in { $vhost }. On RabbitMQ { $version } a passive declaration needs one, so it can no longer even check that they exist.
fix-passive-declare = Give it read, write or configure permission on what it declares passively
advice-requeue-to-front = { $name } has no delivery limit. On RabbitMQ { $version } a requeued message goes to its front, not its back, so one that always fails holds up the rest.
fix-requeue-to-front = Give it a delivery limit, or delayed retry
advice-purge-drops-dead-letters = On RabbitMQ { $version } a purge of { $name } also removes the dead letters that it has yet to pass on.
fix-purge-drops-dead-letters = Purge it only once its dead letters have reached a queue
