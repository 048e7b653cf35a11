#pragma once

#include "procedures/procedures.hpp"
#include "sandtable/rehearsal.hpp"

namespace ww {

using Rehearsal = sdk::Rehearsal<Facts, Game, Shared, Procedure, Verb>;

} // namespace ww
