#pragma once

#include "game/rules.hpp"
#include "vassal/conversion.hpp"

namespace sandtable {

/// The game that rules are wanted for. A plugin that has crashed or hung in one is set aside for that one.
struct Occasion {
    std::string game{}; ///< its id; empty if the module is only being looked at
    std::filesystem::path file{};
};

/// The modules and plugins on this computer. Plugins are loaded from its folders and from nowhere else.
struct Library {
    /// Of a packed module. Both are ZIP archives, but a desktop knows what to open the second with.
    static constexpr std::array<std::string_view, 2> archiveEndings{".zip", ".sandmod"};

    std::vector<std::filesystem::path> moduleFolders;
    std::vector<std::filesystem::path> pluginFolders;
    std::filesystem::path userModules{}; ///< the one of `moduleFolders` that may be written to, if any
    std::filesystem::path faultNotes{};  ///< empty if no plugin is ever set aside
    bool retriesPlugins = false;         ///< that have been set aside

    /// The user's folder, then the installation.
    static Library standard();

    /// The ids of the installed modules.
    std::vector<std::string> installed() const;
    /// The VASSAL modules that lie among them.
    std::vector<std::filesystem::path> vassalModules() const;

    /// The folder or archive of a module given by id or by path. Throws Error.
    std::filesystem::path locate(const std::string& module) const;

    /// The same module's files, with those of any module that it extends. A VASSAL module is converted as
    /// far as is wanted. Throws Error.
    ModuleFiles filesOf(const std::string& module, const vassal::Conversion& wanted = {}) const;

    /// Null if the module names no plugin. Throws Error if it is missing, unusable or set aside.
    std::shared_ptr<const Rules> rulesFor(const std::shared_ptr<const Module>& module,
                                          const Occasion& occasion = {}) const;

    struct RulesOrExcuse {
        std::shared_ptr<const Rules> rules;
        std::string excuse; ///< why there are none, though the module names a plugin
    };
    /// The same, for a caller that can make do with a manual table. Still throws BrokenModule.
    RulesOrExcuse rulesIfInstalled(const std::shared_ptr<const Module>& module,
                                   const Occasion& occasion = {}) const;
};

} // namespace sandtable
