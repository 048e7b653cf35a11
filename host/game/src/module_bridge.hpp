#pragma once

#include "module/board_graph.hpp"

namespace sandtable {

/// A module as a plugin reads it.
class ModuleBridge {
public:
    explicit ModuleBridge(std::shared_ptr<const Module> module);
    ModuleBridge(const ModuleBridge&) = delete;
    ModuleBridge& operator=(const ModuleBridge&) = delete;
    ~ModuleBridge() = default;

    const st_module& raw() const { return raw_; }

private:
    struct Callbacks;

    std::shared_ptr<const Module> module_;
    BoardGraph graph_;
    st_module raw_;
};

} // namespace sandtable
