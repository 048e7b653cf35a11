#pragma once

#include <string>
#include <string_view>

namespace sandtable::vassal {

/// The words of a message that may hold HTML, on one line.
std::string plainText(std::string_view html);
/// Whether a label is to be laid out as HTML.
bool isHtml(std::string_view text);

/// Where a converted module has the picture of this name.
std::string picturePath(std::string_view name);
/// The name that such a path stands for. Empty if it is no picture's path.
std::string pictureNameIn(std::string_view path);

/// With its accents joined to their letters, so that names from different systems agree.
std::string composed(const std::string& text);

} // namespace sandtable::vassal
