#include "formats/text/code_rows.h"

#include "formats/text/text_body.h"
#include "model/input_limits.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace warren {
namespace {

constexpr size_t noPlace = std::string_view::npos;

bool isOneOf(char c, std::string_view set) {
    return set.find(c) != noPlace;
}

bool isOpening(char c) {
    return isOneOf(c, "[{(");
}

/// A list of such strings is a whole map, and no row of one.
bool isRowOfGlyphs(std::string_view string) {
    const auto isDigit = [](char c) { return std::isdigit(uchar(c)) != 0; };
    const auto isSign = [](char c) { return c == ' ' || (std::ispunct(uchar(c)) && !isOneOf(c, "\\_-")); };
    return (string.size() >= 3 && std::ranges::any_of(string, isSign)) ||
           (string.size() >= 5 && std::ranges::all_of(string, isDigit));
}

/// Lists, or strings, that follow one another.
struct ItemRun {
    std::vector<std::string_view> items;
    size_t begin = 0;
    /// Where the first thing after it stands that is not a separator or a comment.
    size_t end = 0;
};

class CodeScanner {
public:
    explicit CodeScanner(std::string_view text) : m_text(text) {}

    /// The run with the most text, of those that have two items or more.
    ItemRun largestRun() const {
        // Settings may come first, but a large file that is no code is not searched to its end.
        constexpr size_t latestStart = 1 << 20;
        ItemRun largest;
        for (size_t at = 0; at < m_text.size() && (at < latestStart || !largest.items.empty());) {
            ItemRun run = runAt(at);
            if (run.items.size() < 2) {
                at = after(at);
                continue;
            }
            at = run.end;
            if (run.end - run.begin > largest.end - largest.begin)
                largest = std::move(run);
        }
        return largest;
    }

private:
    /// The closing quote of a string that opens here, on the same line.
    size_t stringEnd(size_t open) const {
        if (!isOneOf(m_text[open], "\"'"))
            return noPlace;
        for (size_t at = open + 1; at < m_text.size() && m_text[at] != '\n'; at += m_text[at] == '\\' ? 2 : 1)
            if (m_text[at] == m_text[open])
                return at;
        return noPlace;
    }

    /// Steps over a character, an escape or a whole string.
    size_t after(size_t at) const {
        const size_t end = stringEnd(at);
        return end != noPlace ? end + 1 : at + (m_text[at] == '\\' ? 2 : 1);
    }

    /// The closing bracket of a list of several plain values that opens here.
    size_t listEnd(size_t open) const {
        bool hasValue = false, hasSeparator = false;
        for (size_t at = open + 1; at < m_text.size(); at = after(at)) {
            const char c = m_text[at];
            if (const size_t end = stringEnd(at);
                end != noPlace && isRowOfGlyphs(m_text.substr(at + 1, end - at - 1)))
                break;
            if (c == ',' || c == ' ')
                hasSeparator |= hasValue;
            else if (std::isalnum(uchar(c)) || c == '"' || c == '\'')
                hasValue = true;
            else if (isOpening(c) || c == ':')
                break;
            else if (isOneOf(c, "]})"))
                return hasSeparator ? at : noPlace;
        }
        return noPlace;
    }

    size_t afterSeparators(size_t at) const {
        for (;;) {
            at = std::min(m_text.find_first_not_of(" \t\r\n,;", at), m_text.size());
            const std::string_view rest = m_text.substr(at);
            if (rest.starts_with("/*"))
                at = std::min(m_text.find("*/", at + 2), m_text.size() - 2) + 2;
            else if (rest.starts_with("//") || rest.starts_with("--") || rest.starts_with('#'))
                at = m_text.find('\n', at);
            else
                return at;
        }
    }

    /// Rows are often wrapped in calls, as in list("#.#"), or joined by +.
    size_t nextString(size_t at, char quote) const {
        const size_t first = afterSeparators(at);
        for (at = first; at < m_text.size() && at - first < 80; at = afterSeparators(at + 1))
            if (!std::isalpha(uchar(m_text[at])) && !isOneOf(m_text[at], "().+_"))
                return m_text[at] == quote ? at : first;
        return first;
    }

    ItemRun runAt(size_t begin) const {
        ItemRun run{.begin = begin, .end = begin};
        const char opening = m_text[begin];
        while (run.end < m_text.size() && m_text[run.end] == opening) {
            const size_t close = isOpening(opening) ? listEnd(run.end) : stringEnd(run.end);
            if (close == noPlace || close == run.end + 1)
                break;
            run.items.push_back(m_text.substr(run.end + 1, close - run.end - 1));
            if (run.items.size() > size_t(2) * limits::mapSide)
                limits::checkedMapSize(1, qint64(run.items.size()));
            run.end = isOpening(opening) ? afterSeparators(close + 1) : nextString(close + 1, opening);
        }
        return run;
    }

    std::string_view m_text;
};

/// Escapes in the strings of most languages are those of JSON. A string with others stays as it is.
QByteArray withoutEscapes(std::string_view string) {
    const QByteArray raw(string.data(), qsizetype(string.size()));
    const QJsonValue value = QJsonDocument::fromJson("[\"" + raw + "\"]").array().at(0);
    QByteArray plain = value.isString() ? value.toString().toUtf8() : raw;
    return plain.endsWith('\n') ? plain.chopped(1) : plain;
}

CodeRows rowsOfRun(const ItemRun &run, std::span<const Line> lines, bool areStrings) {
    CodeRows code{.areStrings = areStrings};
    auto line = lines.begin();
    for (std::string_view item : run.items) {
        while (line + 1 != lines.end() && line[1].text.data() <= item.data())
            ++line;
        if (!areStrings) {
            item.remove_prefix(item.find_first_not_of(" \t\r\n"));
        } else if (item.find('\\') != noPlace) {
            const QByteArray &plain = code.unescaped.emplaceBack(withoutEscapes(item));
            item = {plain.constData(), size_t(plain.size())};
        }
        code.rows.push_back({line->number, item});
    }
    return code;
}

} // namespace

std::optional<CodeRows> findCodeRows(std::span<const Line> lines, Input &input) {
    if (lines.empty())
        return {};
    const std::string_view text(std::to_address(lines.front().text.begin()),
                                std::to_address(lines.back().text.end()));
    const ItemRun run = CodeScanner(text).largestRun();
    if (run.items.empty())
        return {};
    const std::string_view before = text.substr(0, run.begin), after = text.substr(run.end);
    const size_t last = before.find_last_not_of(" \t\r\n");
    const bool isEnclosed = last != noPlace && isOpening(before[last]);
    CodeRows code = rowsOfRun(run, lines, !isOpening(text[run.begin]));
    const auto sharesALine = [](const Line &a, const Line &b) { return a.number == b.number; };
    // Quoted cells of a table, and the quotes that draw grass, are not the rows of an array.
    const bool areRows =
        !code.areStrings || (std::ranges::adjacent_find(code.rows, sharesALine) == code.rows.end());
    const bool hasCommas = text.substr(run.begin, run.end - run.begin).find(',') != noPlace;
    if (!isEnclosed &&
        (!areRows || (code.areStrings && !hasCommas) || (run.end - run.begin) * 2 < text.size()))
        return {};
    // Values of one character are one row, and not one column.
    if (code.areStrings &&
        std::ranges::all_of(code.rows, [](const Line &row) { return row.text.size() < 2; }))
        return {};

    const QString first = QString::number(code.rows.front().number);
    if (isEnclosed && findsTitles(input) && (after.empty() || !isOneOf(after.front(), "]})")))
        input.doubt(Tr::tr("Line %1: The array breaks off after this row, so the file may be cut short.")
                        .arg(code.rows.back().number),
                    Tr::tr("Complete it, or give --option skip=0."));
    // An enclosed array may have one quoted name.
    const auto holdsData = [&](std::string_view rest) {
        const auto quotes = std::ranges::count_if(rest, [](char c) { return isOneOf(c, "\"'"); });
        return rest.find_first_of("0123456789") != noPlace || quotes > (isEnclosed ? 2 : 0);
    };
    if (holdsData(before) || holdsData(after))
        input.warn(
            Tr::tr("Only the array that begins on line %1 was read, and other data was left out.").arg(first),
            Tr::tr("Say which lines to read with --option skip=N and --option rows=N."));
    return code;
}

} // namespace warren
