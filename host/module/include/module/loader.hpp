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

/// A game file keeps a module's XML but not its pictures, and must open with whatever was once accepted.
enum class Reader : std::uint8_t { Direct, GameFile };

constexpr std::size_t limitFor(Reader reader, std::size_t usual) {
    return reader == Reader::GameFile ? usual * limits::leewayInGameFiles : usual;
}

/// Reads module.xml, the files it includes and the module it extends. Throws BrokenModule.
std::shared_ptr<const Module> loadModule(const ModuleFiles& files, Reader reader = Reader::Direct);

} // namespace sandtable
