//! Each group holds a usual size and a larger one: read the ratio between the two.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::rc::Rc;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use hopscope::amqp::method::Publish;
use hopscope::broker::{Address, Message};
use hopscope::scenario::{Scenario, default_vhost};
use hopscope::sim::Sim;
use hopscope::time::Time;

fn work_queue(messages: u32) -> Rc<Scenario> {
    let workers: String = (0..3)
        .map(|n| format!("[[consumer]]\nname='w{n}'\nqueue='q'\nprefetch=1\nwork='2ms'\n"))
        .collect();
    let text = format!(
        "[[queue]]\nname='q'\n[[producer]]\nname='p'\nsend=[{{key='q',every='1ms',count={messages}}}]\n{workers}"
    );
    Scenario::read(&text).unwrap().into()
}

fn messages(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("messages through a work queue");
    for count in [10_000, 100_000] {
        let scenario = work_queue(count);
        group.bench_function(BenchmarkId::from_parameter(count), |bencher| {
            bencher.iter(|| Sim::new(scenario.clone()).run(None, |_| ControlFlow::Continue(())));
        });
    }
}

fn bindings(criterion: &mut Criterion) {
    for exchange in ["amq.direct", "amq.topic"] {
        let mut group =
            criterion.benchmark_group(format!("{exchange} among bindings that do not match"));
        for count in [100, 10_000] {
            let bindings: String = (0..count)
                .map(|n| {
                    format!("[[binding]]\nsource='{exchange}'\nqueue='q'\nkey='order.r{n}.paid'\n")
                })
                .collect();
            let broker =
                Scenario::read(&format!("[[queue]]\nname='q'\n{bindings}")).unwrap().declared().0;
            let message = Message::new(
                1,
                Time::START,
                Publish { routing_key: "order.r7.paid".into(), ..Publish::default() },
            )
            .unwrap();
            let from = Address::new(&default_vhost(), &exchange.into());
            group.bench_function(BenchmarkId::from_parameter(count), |bencher| {
                bencher.iter(|| broker.route(&from, black_box(&message)))
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = messages, bindings
}
criterion_main!(benches);
