#pragma once

#include "module/module.hpp"

#include <memory>

namespace sandtable {

struct Problem {
    Origin origin;
    std::string message;
    std::string remedy;

    /// "FILE:LINE: message remedy"
    std::string describe() const;
    auto operator<=>(const Problem&) const = default;
};

/// Thrown with everything that is wrong with a module.
class BrokenModule : public Error {
public:
    explicit BrokenModule(std::vector<Problem> problems);
    const std::vector<Problem>& problems() const { return *problems_; }

private:
    std::shared_ptr<const std::vector<Problem>> problems_;
};

/// A game file keeps a module's XML but not its pictures, and must open without them.
enum class Pictures : std::uint8_t { Required, Optional };

/// Reads module.xml and the files it includes. Throws BrokenModule.
std::shared_ptr<const Module> loadModule(const ModuleFiles& files, Pictures pictures = Pictures::Required);

} // namespace sandtable
