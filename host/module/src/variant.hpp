#pragma once

#include "xml.hpp"

namespace sandtable {

/// Lays a variant's elements over those of the module that it extends, by the rules of docs/variants.md.
void layOver(std::vector<Element>& elements, std::vector<Element> changes);

/// The tags that a variant may use where these are allowed.
std::vector<std::string> withDrop(std::vector<std::string> allowed);

} // namespace sandtable
