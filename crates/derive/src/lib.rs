//! `#[derive(Snapshot)]`, which implements `hopscope_broker::snapshot::Snapshot`.

use proc_macro::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Field, parse_macro_input, parse_quote};

/// Writes a struct's fields in order, or an enum's variant number and then that variant's fields.
///
/// A field with `#[not_in_snapshot]` is left out, and is read as its default.
#[proc_macro_derive(Snapshot, attributes(not_in_snapshot))]
pub fn derive_snapshot(input: TokenStream) -> TokenStream {
    let DeriveInput { ident, mut generics, data, .. } = parse_macro_input!(input);
    let module = quote!(::hopscope_broker::snapshot);
    let variants = match &data {
        Data::Struct(data) => vec![(quote!(Self), &data.fields)],
        Data::Enum(data) => (data.variants.iter().map(|variant| (&variant.ident, &variant.fields)))
            .map(|(name, fields)| (quote!(Self::#name), fields))
            .collect(),
        Data::Union(_) => panic!("a union has no snapshot"),
    };
    let is_numbered = variants.len() > 1;
    let (mut write_arms, mut read_arms) = (Vec::new(), Vec::new());
    for (number, (path, fields)) in (0u64..).zip(variants) {
        let (mut patterns, mut writes, mut reads) = (Vec::new(), Vec::new(), Vec::new());
        writes.extend(is_numbered.then(|| quote!(to.number(#number);)));
        for (member, field) in fields.members().zip(fields) {
            if is_left_out(field) {
                reads.push(quote!(#member: Default::default()));
                continue;
            }
            let value = format_ident!("field_{}", member);
            patterns.push(quote!(#member: #value));
            writes.push(quote!(to.write(#value);));
            reads.push(quote!(#member: from.read()));
        }
        write_arms.push(quote!(#path { #(#patterns,)* .. } => { #(#writes)* }));
        read_arms.push(quote!(#number => #path { #(#reads,)* },));
    }
    let number = if is_numbered { quote!(from.number()) } else { quote!(0) };
    for parameter in generics.type_params_mut() {
        parameter.bounds.push(parse_quote!(#module::Snapshot));
    }
    let (parameters, arguments, conditions) = generics.split_for_impl();
    let implementation = quote! {
        #[automatically_derived]
        impl #parameters #module::Snapshot for #ident #arguments #conditions {
            fn write_to(&self, to: &mut #module::Writer) {
                match self { #(#write_arms)* }
            }

            fn read_from(from: &mut #module::Reader) -> Self {
                match #number { #(#read_arms)* _ => #module::malformed() }
            }
        }
    };
    implementation.into()
}

fn is_left_out(field: &Field) -> bool {
    field.attrs.iter().any(|attribute| attribute.path().is_ident("not_in_snapshot"))
}
