#pragma once

#include "sandtable/procedure_stack.hpp"

namespace sandtable::sdk {

/// The `Shared` of a game whose procedures share nothing.
struct NothingShared {
    static void fields(Archive& /*archive*/) {}
};

/// A plugin's private state: the procedures in progress with what they share, and any that were interrupted,
/// which wait untouched.
template <class Shared, class AnyProcedure>
class PrivateState {
public:
    using Stack = ProcedureStack<AnyProcedure>;

    Shared& shared() { return present_.shared; }
    Stack& procedures() { return present_.procedures; }
    bool atRest() const { return interrupted_.empty() && present_.procedures.atRest(); }
    std::size_t interruptions() const { return interrupted_.size(); }

    void interrupt() { interrupted_.push_back(std::exchange(present_, {{}, Stack::forInterruption()})); }

    /// Follows every run of the procedures: an interruption that is over gives way to what it interrupted.
    void unwind(bool gameOver) {
        if (interrupted_.empty() || !present_.procedures.atRest())
            return;
        if (gameOver || present_.procedures.superseded())
            *this = {};
        else
            resumeInterrupted();
    }

    /// The outermost first.
    std::vector<std::string_view> inProgress() const {
        std::vector<std::string_view> names;
        forEachLayer([&](const Layer& layer) {
            std::ranges::copy(layer.procedures.inProgress(), std::back_inserter(names));
        });
        return names;
    }

    /// Drops the interruptions that came after one of those, and returns its position in `procedures()`.
    std::size_t backTo(std::size_t position) {
        const auto waiting = [&] { return inProgress().size() - present_.procedures.inProgress().size(); };
        while (position < waiting())
            resumeInterrupted();
        return position - waiting();
    }

    /// Empty at rest.
    std::string save(const Module& module, const Table& table) const {
        std::string text;
        if (!atRest())
            forEachLayer([&](const Layer& layer) {
                Archive archive(module, table);
                Shared(layer.shared).fields(archive);
                text.append(text.empty() ? "" : "interruption\n").append("shared").append(archive.line());
                text.append("\n").append(layer.procedures.save(module, table));
            });
        return text;
    }

    /// Throws if the text cannot be read.
    void load(const Module& module, const Table& table, std::string_view text) {
        constexpr std::size_t mostLines = 1'000;
        const auto lines = Archive::split(text, '\n');
        if (lines.size() > mostLines)
            throw Archive::Unreadable("too many procedures");
        for (const std::string_view line : lines) {
            if (line == "interruption") {
                interrupt();
            } else if (line.substr(0, line.find(' ')) == "shared") {
                Archive archive(module, table, line);
                present_.shared.fields(archive);
            } else {
                present_.procedures.load(module, table, line);
            }
        }
    }

private:
    struct Layer {
        Shared shared;
        Stack procedures;
    };

    template <class Use>
    void forEachLayer(const Use& use) const {
        std::ranges::for_each(interrupted_, use);
        use(present_);
    }
    void resumeInterrupted() {
        present_ = std::move(interrupted_.back());
        interrupted_.pop_back();
    }

    Layer present_{};
    std::vector<Layer> interrupted_;
};

} // namespace sandtable::sdk
