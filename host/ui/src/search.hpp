#pragma once

#include "planner.hpp"
#include "shown_table.hpp"

namespace sandtable::ui {

/// The actions, destinations, places and pieces in view that have every word of `text`, whatever its case and
/// accents; the likeliest first. Each has `kind`, `label`, `detail`, `place`, and its `action` or `piece`.
QVariantList search(const ShownTable& table, const Planner& planner, const QString& text);

} // namespace sandtable::ui
