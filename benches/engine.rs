//! Each group holds a usual size and a larger one: read the ratio between the two.

#[path = "../tests/support/big_system.rs"]
mod big_system;

use std::hint::black_box;
use std::ops::ControlFlow;
use std::rc::Rc;

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use hopscope_broker::amqp::Value;
use hopscope_broker::amqp::method::Publish;
use hopscope_broker::time::Time;
use hopscope_broker::{Address, Message};
use hopscope_engine::scenario::{Outgoing, Scenario, default_vhost};
use hopscope_engine::sim::{Sim, dry_run};
use hopscope_formats as formats;
use hopscope_studio::project::Project;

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
    for exchange in ["amq.direct", "amq.topic", "amq.headers"] {
        let mut group =
            criterion.benchmark_group(format!("{exchange} among bindings that do not match"));
        for count in [100, 10_000] {
            let bindings: String = (0..count)
                .map(|n| {
                    format!("[[binding]]\nsource='{exchange}'\nqueue='q'\nkey='order.r{n}.paid'\narguments.region={n}\n")
                })
                .collect();
            let broker = Scenario::read(&format!("[[queue]]\nname='q'\n{bindings}"))
                .unwrap()
                .declared()
                .broker;
            let mut publish = Publish { routing_key: "order.r7.paid".into(), ..Publish::default() };
            Rc::make_mut(&mut publish.content)
                .properties
                .headers
                .insert("region".into(), Value::Int(7));
            let message = Message::new(1, Time::START, publish).unwrap();
            let from = Address::new(&default_vhost(), &exchange.into());
            group.bench_function(BenchmarkId::from_parameter(count), |bencher| {
                bencher.iter(|| broker.route(&from, black_box(&message)))
            });
        }
    }
}

/// Reads the file, and routes one message for each binding.
fn read_and_route(text: &str) -> usize {
    let scenario = formats::open(text).unwrap().scenario;
    let broker = scenario.declared().broker;
    let copies = scenario.bindings.iter().map(|binding| {
        let message = Outgoing { key: Some(binding.key.clone().into()), ..Outgoing::default() };
        let from = Address::new(&binding.vhost, &binding.source);
        dry_run(&broker, &from, &message).unwrap().queues().count()
    });
    copies.sum()
}

/// All that the page does before it draws: reading, layout, the start of the run and the advice.
fn open_in_the_page(text: &str) -> usize {
    Project::new(formats::open(text).unwrap().scenario).pane().findings().len()
}

fn big_systems(criterion: &mut Criterion) {
    let jobs =
        [("read and route", read_and_route as fn(&str) -> usize), ("open", open_in_the_page)];
    for (job, work) in jobs {
        for (shape, queues_an_exchange) in [("one exchange", usize::MAX), ("many exchanges", 25)] {
            let mut group = criterion.benchmark_group(format!("{job}, queues on {shape}"));
            for queues in [500_usize, 5000] {
                let text = big_system::big_system(queues.div_ceil(queues_an_exchange), queues);
                group.bench_function(BenchmarkId::from_parameter(queues), |bencher| {
                    bencher.iter(|| work(black_box(&text)))
                });
            }
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10);
    targets = messages, bindings, big_systems
}
criterion_main!(benches);
