#pragma once

#include "module/error.hpp"

#include <exception>

namespace sandtable {

/// The first thing to go wrong in a plugin's calls to the host. It cannot be thrown through C, so it waits
/// here until the plugin has returned.
class HeldFault {
public:
    template <class Body>
    void guard(const Body& body) noexcept {
        try {
            body();
        } catch (const std::exception& error) {
            if (!fault_) {
                fault_ = std::current_exception();
                text_ = error.what();
            }
        }
    }

    bool happened() const { return fault_ != nullptr; }
    const std::string& text() const { return text_; }

    // Each does nothing if there was no fault.
    void rethrow() const {
        if (fault_)
            std::rethrow_exception(fault_);
    }
    void blamePlugin() const {
        if (fault_)
            throw Error("The rules plugin failed: {}", text_);
    }

private:
    std::exception_ptr fault_;
    std::string text_;
};

} // namespace sandtable
