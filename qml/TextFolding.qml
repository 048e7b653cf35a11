import QtQuick

QtObject {
    // Without capitals, accents or curled apostrophes, so that "quebec" finds Québec. Every letter keeps its position.
    function fold(text: var): var {
        return String(text).replace(/[\u00c0-\u024f]/g, letter => letter.normalize("NFD")[0]).replace(/\u2019/g, "'").toLowerCase();
    }
}
