#include "module/guide.hpp"

#include "reading.hpp"

#include <algorithm>

namespace sandtable {
namespace {

constexpr auto guideFile = "guide.xml";

Paragraph readParagraph(Element& element) {
    Paragraph paragraph{element.take("name"), element.text()};
    if (paragraph.text.empty())
        element.report("The paragraph is empty.", "Write its text, or remove it.");
    element.finish();
    return paragraph;
}

std::vector<Paragraph> readParagraphs(const Element& parent) {
    std::vector<Paragraph> paragraphs;
    for (Element& part : parent.children({"p"}))
        paragraphs.push_back(readParagraph(part));
    if (!parent.text().empty() || paragraphs.empty())
        parent.report(fmt::format("<{}> needs its text in paragraphs.", parent.tag()),
                      "Put each between <p> and </p>.");
    return paragraphs;
}

template <class Item>
void addUnique(const Element& element, std::vector<Item>& items, Item item) {
    if (const auto twin = std::ranges::find(items, item.id, &Item::id); twin == items.end())
        items.push_back(std::move(item));
    else if (!item.id.empty())
        Reading::reportTwin(element, *twin);
}

class GuideReader {
public:
    GuideReader(const ModuleFiles& files, const Module& module, References references)
        : files_(&files), module_(&module), checked_(references == References::Checked) {}

    Guide read(std::vector<Element> elements) {
        for (Element& element : elements) {
            if (element.tag() == "article")
                readArticle(element);
            else if (element.tag() == "lesson")
                readLesson(element);
            else
                readChronology(element);
            element.finish();
        }
        return std::move(guide_);
    }

private:
    void readArticle(Element& element) {
        Article article;
        Reading::identify(element, article);
        article.section = element.take("section");
        article.about = element.distinctWords("about");
        for (const std::string& id : article.about)
            checkSubject(element, id);
        article.paragraphs = readParagraphs(element);
        addUnique(element, guide_.articles, std::move(article));
    }

    void checkSubject(const Element& element, const std::string& id) const {
        if (!checked_ || std::ranges::any_of(std::array{ST_PIECE, ST_SEAT, ST_SCENARIO},
                                             [&](int kind) { return module_->find(kind, id) != ST_NONE; }))
            return;
        std::vector<std::string> known = module_->pieces.ids();
        std::ranges::copy(module_->seats.ids(), std::back_inserter(known));
        std::ranges::copy(module_->scenarios.ids(), std::back_inserter(known));
        element.report(fmt::format("There is no piece, seat or scenario \"{}\".", id),
                       suggestOr(id, known, "Correct the id."));
    }

    void readLesson(Element& element) {
        Lesson lesson;
        Reading::identify(element, lesson);
        lesson.description = element.text();
        lesson.script = element.require("script");
        if (checked_ && !lesson.script.empty() && !(*files_)(lesson.script))
            element.report(fmt::format("The script \"{}\" is not in the module.", lesson.script),
                           "Put it there, or correct the path, which starts from the module's folder.");
        addUnique(element, guide_.lessons, std::move(lesson));
    }

    void readChronology(Element& element) {
        if (guide_.chronology)
            element.report("The guide has a second chronology.", "Put all the dates in one.");
        Chronology chronology{.name = element.take("name", "Chronology"),
                              .track = element.require("track"),
                              .by = splitWords(element.require("by")),
                              .above = element.take("above"),
                              .below = element.take("below")};
        if (const Track* track = trackNamed(element, chronology.track);
            track != nullptr && !track->values.empty())
            element.report(fmt::format("The track \"{}\" cannot be plotted.", track->id),
                           "Name a track that holds a number.");
        std::vector<const Track*> calendar;
        calendar.reserve(chronology.by.size());
        for (const std::string& id : chronology.by)
            calendar.push_back(trackNamed(element, id));
        for (Element& part : element.children({"description", "date"})) {
            if (part.tag() == "description")
                chronology.description = part.text();
            else
                readDate(part, calendar, chronology.dates);
            part.finish();
        }
        if (chronology.dates.empty())
            element.report("The chronology has no dates.", "Add <date at=\"...\">.");
        guide_.chronology = std::move(chronology);
    }

    static void readDate(Element& element, const std::vector<const Track*>& calendar,
                         std::vector<Chronology::Date>& dates) {
        const std::string at = element.require("at");
        Chronology::Date date{.at = splitWords(at),
                              .name = element.take("name", at),
                              .title = element.take("title"),
                              .paragraphs = readParagraphs(element)};
        if (element.has("value"))
            date.value = element.integer("value", 0);
        if (!at.empty() && date.at.size() != calendar.size())
            element.report(
                fmt::format("The date has {} values for {} tracks.", date.at.size(), calendar.size()),
                "Give one for each track in the chronology's \"by\".");
        try {
            for (std::size_t part = 0; part < std::min(date.at.size(), calendar.size()); ++part)
                if (calendar[part] != nullptr)
                    calendar[part]->parse(date.at[part]);
        } catch (const Error& error) {
            element.report("No game can reach this date.", error.what());
        }
        if (std::ranges::count(dates, date.at, &Chronology::Date::at) > 0)
            element.report(fmt::format("The date \"{}\" is given twice.", at), "Join the two.");
        dates.push_back(std::move(date));
    }

    /// Null if it is unknown, or not to be checked.
    const Track* trackNamed(const Element& element, const std::string& id) const {
        const TrackId track = checked_ ? Reading::find(element, module_->tracks, id) : TrackId::None;
        return track != TrackId::None ? &module_->tracks[track] : nullptr;
    }

    const ModuleFiles* files_;
    const Module* module_;
    bool checked_;
    Guide guide_;
};

} // namespace

std::string Guide::noteOn(std::string_view id) const {
    const auto article = std::ranges::find_if(
        articles, [&](const Article& one) { return std::ranges::count(one.about, id) > 0; });
    std::vector<std::string> texts;
    if (article != articles.end())
        std::ranges::transform(article->paragraphs, std::back_inserter(texts), &Paragraph::text);
    return joinWords(texts, "\n\n");
}

Guide loadGuide(const ModuleFiles& files, const Module& module, References references) {
    // A module from before there were guides may include a part by this name.
    if (module.sources.contains(guideFile) || !files(guideFile))
        return {};
    const bool inherited =
        !module.extends.empty() && files(guideFile) == files(basePrefix(module.extends) + guideFile);
    Problems problems;
    XmlFiles xml(files, problems);
    Guide guide;
    if (const auto root = xml.open(guideFile, "guide", {guideFile, 1})) {
        root->finish();
        guide = GuideReader(files, module, inherited ? References::Unchecked : references)
                    .read(xml.gather(*root, {"article", "chronology", "lesson"}));
    }
    if (!problems.empty())
        throw BrokenModule({problems.begin(), problems.end()});
    // A lesson's moves and dice were chosen under the other module's rules.
    if (inherited)
        guide.lessons.clear();
    return guide;
}

} // namespace sandtable
