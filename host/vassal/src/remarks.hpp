#pragma once

#include "module/text.hpp"

#include <map>
#include <set>

namespace sandtable::vassal {

/// What the user is told of a module, each thing once.
class Remarks {
public:
    void unsupported(std::string what) { unsupported_.insert(std::move(what)); }
    /// Those with one `trouble` make one sentence.
    void warn(const std::string& trouble, std::string name) { troubles_[trouble].insert(std::move(name)); }

    std::vector<std::string> unsupported() const { return {unsupported_.begin(), unsupported_.end()}; }
    std::vector<std::string> warnings() const {
        constexpr std::size_t mostNamed = 12;
        std::vector<std::string> sentences;
        for (const auto& [trouble, all] : troubles_) {
            std::vector<std::string> names(all.begin(), all.end());
            names.resize(std::min(names.size(), mostNamed));
            sentences.push_back(
                trouble + ": " + joinWords(names, ", ") +
                (all.size() > mostNamed ? " and " + std::to_string(all.size() - mostNamed) + " more." : "."));
        }
        return sentences;
    }

private:
    std::set<std::string> unsupported_;
    std::map<std::string, std::set<std::string>> troubles_;
};

/// Makes ids from names, no two alike.
class Ids {
public:
    std::string fresh(std::string_view name, const std::string& otherwise) {
        constexpr std::size_t longest = 60;
        const std::string stem = idFromName(name, otherwise).substr(0, longest);
        std::string id = stem;
        for (int& count = counts_[stem]; !taken_.insert(id).second;)
            id = stem + '-' + std::to_string(++count + 1);
        return id;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> counts_;
};

} // namespace sandtable::vassal
