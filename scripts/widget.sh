#!/usr/bin/env bash
# Builds the widget into the given folder.
set -euo pipefail
