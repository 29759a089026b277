site_name: Orders
theme:
  name: mkdocs
  highlightjs: false
extra_javascript:
  - path: hopscope/hopscope.js
    type: module
