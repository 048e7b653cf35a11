import QtQuick

// Everything that Help can show, as one list of pages. Pages of one chapter are read together.
QtObject {
    id: book

    // As in game.module.
    property var rules: []
    property var charts: []
    // As in the reply to "guide".
    property var articles: []
    property var chronology: null

    readonly property TextFolding folding: TextFolding {}
    readonly property HelpOnWindow windowHelp: HelpOnWindow {}
    readonly property var rulePages: Array.from(rules).map(rulePage)
    readonly property var chartPages: Array.from(charts).map(chartPage)
    readonly property var articlePages: articles.map(articlePage)
    readonly property var datePages: (chronology?.dates ?? []).map(datePage)
    // The first section of articles leads, since it is the one meant for a newcomer.
    readonly property var pages: [...articlePages.filter(page => page.section === articlePages[0].section), ...rulePages, ...chartPages, ...articlePages.filter(page => page.section !== articlePages[0].section), ...datePages, ...windowHelp.articles.map(articlePage)]
    readonly property var sections: Array.from(new Set(pages.map(page => page.section)))

    function page(fields: var): var {
        const whole = Object.assign({
                number: "",
                depth: 0,
                aside: "",
                about: [],
                paragraphs: [],
                chart: null,
                date: -1
            }, fields);
        whole.body = fields.body ?? whole.paragraphs.map(paragraph => paragraph.name ? `${paragraph.name}. ${paragraph.text}` : paragraph.text).join(" ");
        return whole;
    }

    function rulePage(rule: var): var {
        const [chapter, part] = rule.id.split(".");
        return page({
                key: "rule " + rule.id,
                section: qsTr("Rules"),
                chapter: part === undefined ? "rules" : "rules " + chapter,
                number: rule.id,
                depth: part === undefined || Number(part) === 0 ? 0 : Math.min(part.length, 2),
                title: rule.name,
                paragraphs: [{
                        name: "",
                        text: rule.text
                    }]
            });
    }

    function chartPage(chart: var): var {
        return page({
                key: "chart " + chart.id,
                section: qsTr("Charts"),
                chapter: "charts",
                title: chart.name,
                chart,
                body: [chart.description, ...chart.columns, ...chart.rows].join(" ").replace(/([a-z])-/g, "$1 ").trim()
            });
    }

    // Notes of one paragraph run on with the others of their section.
    function articlePage(article: var): var {
        return page({
                key: "article " + article.id,
                section: article.section || qsTr("Articles"),
                chapter: article.paragraphs.length === 1 ? "section " + article.section : "article " + article.id,
                title: article.name,
                about: article.about,
                paragraphs: article.paragraphs
            });
    }

    function datePage(date: var, index: int): var {
        const scores = [];
        if (date.value !== null)
            scores.push(qsTr("History: %1").arg(score(date.value)));
        if (date.game !== null)
            scores.push((date.now ? qsTr("This game, so far: %1") : qsTr("This game: %1")).arg(score(date.game)));
        return page({
                key: "date " + index,
                section: chronology.name,
                chapter: "chronology",
                title: date.title ? qsTr("%1: %2").arg(date.name).arg(date.title) : date.name,
                aside: scores.join("  ·  "),
                paragraphs: date.paragraphs,
                date: index
            });
    }

    function score(value: int): var {
        const side = value > 0 ? chronology.above : value < 0 ? chronology.below : "";
        return side ? qsTr("%1 %2").arg(side).arg(Math.abs(value)) : String(value);
    }

    // A key is "rule NUMBER", "chart ID", "article ID", "date INDEX" or "about ID". Null if there is no such page.
    function find(key: var): var {
        const id = String(key).slice(String(key).indexOf(" ") + 1);
        if (String(key).startsWith("about "))
            return pages.find(one => one.about.includes(id)) ?? null;
        // A rule with no statement of its own comes under the nearest above it: 6.721 under 6.72.
        const above = String(key).startsWith("rule ") ? rulePages.filter(one => one.number.includes(".") && id.startsWith(one.number)) : [];
        return pages.find(one => one.key === key) ?? above.sort((one, other) => other.number.length - one.number.length)[0] ?? null;
    }

    // The pages that have every one of the folded words: by number first, then by title, then by how often.
    function search(words: var): var {
        const found = [];
        for (const one of pages) {
            one.foldedTitle = one.foldedTitle ?? folding.fold(one.title);
            one.foldedBody = one.foldedBody ?? folding.fold(one.body);
            const weights = words.map(word => (one.number === word ? 1000 : one.number.startsWith(word) ? 500 : 0) || (one.foldedTitle.includes(word) ? 100 + 100 * word.length / one.title.length : 0) + Math.min(10, one.foldedBody.split(word).length - 1));
            if (!weights.includes(0))
                found.push({
                        page: one,
                        order: found.length,
                        weight: weights.reduce((total, weight) => total + weight, 0)
                    });
        }
        return found.sort((one, other) => other.weight - one.weight || one.order - other.order).map(match => match.page);
    }

    // From a little before the first of the words. The page must have been found by a search.
    function excerpt(found: var, words: var): var {
        const at = words.map(word => found.foldedBody.indexOf(word)).find(position => position >= 0) ?? 0;
        const start = at < 16 ? 0 : found.body.lastIndexOf(" ", at - 8) + 1;
        return (start > 0 ? "…" : "") + found.body.slice(start, start + 120);
    }
}
