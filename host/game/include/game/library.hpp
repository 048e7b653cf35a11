#pragma once

#include "game/rules.hpp"
#include "vassal/conversion.hpp"

namespace sandtable {

/// The modules and plugins on this computer. Plugins are loaded from its folders and from nowhere else.
struct Library {
    std::vector<std::filesystem::path> moduleFolders;
    std::vector<std::filesystem::path> pluginFolders;
    std::filesystem::path userModules{}; ///< the one of `moduleFolders` that may be written to, if any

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

    /// Null if the module names no plugin. Throws Error if it is missing or unusable.
    std::shared_ptr<const Rules> rulesFor(const std::shared_ptr<const Module>& module) const;

    struct RulesOrExcuse {
        std::shared_ptr<const Rules> rules;
        std::string excuse; ///< why there are none, though the module names a plugin
    };
    /// The same, for a caller that can make do with a manual table. Still throws BrokenModule.
    RulesOrExcuse rulesIfInstalled(const std::shared_ptr<const Module>& module) const;
};

} // namespace sandtable
