#pragma once

#include "module/error.hpp"

#include <memory>

namespace sandtable {

/// An action that the rules do not allow now.
class Refused : public Error {
public:
    /// How it could be done anyway: at the decision in hand, or at one that the last action passed unasked.
    enum class Way : std::uint8_t { None, Waive, Revisit };

    Refused(const std::string& reason, const std::string& rule, Way way = Way::None)
        : Error("{}", reason), rule_(std::make_shared<const std::string>(rule)), way_(way) {}
    /// Empty if no rule can be named.
    const std::string& rule() const { return *rule_; }
    Way way() const { return way_; }

private:
    std::shared_ptr<const std::string> rule_;
    Way way_;
};

} // namespace sandtable
