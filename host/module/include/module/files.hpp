#pragma once

#include "module/limits.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace sandtable {

/// Throws Error, also if it has more than `most` bytes.
std::string readFile(const std::filesystem::path& file, std::size_t most = limits::fileBytes);
/// Replaces the file whole or not at all. Throws Error.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

/// Gives the bytes of a module's file by its relative path, or nothing if there is no such file. A path that
/// leads out of the module finds nothing. Throws Error if the file cannot be read.
using ModuleFiles = std::function<std::optional<std::string>(const std::string& path)>;

using FileTexts = std::map<std::string, std::string>;

/// A folder, its module.xml, or a ZIP archive of the folder. Throws Error.
ModuleFiles openModuleFiles(const std::filesystem::path& location);

ModuleFiles filesInMemory(FileTexts texts);

/// The id of the module that this one extends. Empty if it is no variant, or cannot be read.
std::string baseOf(const ModuleFiles& files);
/// What a variant's paths start with when they mean a file of the module that it extends.
std::string basePrefix(const std::string& baseId);
/// A variant's own files, and under them and under `basePrefix`, those of its base.
ModuleFiles variantFiles(ModuleFiles own, const std::string& baseId, ModuleFiles base);

} // namespace sandtable
