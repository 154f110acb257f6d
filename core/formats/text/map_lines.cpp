#include "formats/text/map_lines.h"

#include "formats/text/text_body.h"

#include <map>

namespace warren {
namespace {

/// The start of a line, which is enough to tell a row from a note.
struct LineHead {
    /// In symbols. All lines that are longer than a head count as equally wide.
    size_t width = 0;
    size_t inkCount = 0;
    std::vector<Symbol> ink;
    std::map<Symbol, int> counts;
};

LineHead lineHead(Line line, RowReader &reader) {
    constexpr size_t headBytes = 256;
    const bool isCut = line.text.size() > headBytes;
    line.text = line.text.substr(0, headBytes);
    const std::span<const Symbol> row = reader.read(line);
    const std::span<const Symbol> ink = inkOf(isCut && !row.empty() ? row.first(row.size() - 1) : row);
    LineHead head{.width = isCut ? headBytes + 1 : row.size(), .ink = {ink.begin(), ink.end()}};
    for (const Symbol symbol : ink) {
        if (symbol != blankSymbol) {
            ++head.counts[symbol];
            ++head.inkCount;
        }
    }
    return head;
}

bool isNumber(const QString &text) {
    return wholeNumber(text.toStdString()).has_value();
}

/// What the rows of a map are made of. A row repeats a few symbols and a sentence does not, so each line
/// votes for its symbols, and for its width, with the square of their share of it.
class Alphabet {
public:
    Alphabet(std::span<const Line> lines, RowReader &reader) : m_reader(reader) {
        constexpr size_t sampleLines = 256;
        std::vector<std::pair<LineHead, bool>> sample;
        std::map<size_t, double> widths;
        for (size_t i = 0; i < lines.size(); i += lines.size() / sampleLines + 1) {
            const auto &[head, isSize] =
                sample.emplace_back(lineHead(lines[i], reader), statedSize(lines[i]).has_value());
            for (const auto &[symbol, count] : head.counts)
                widths[head.width] += vote(head, count) * (isSize ? 0.1 : 1);
        }
        if (widths.empty())
            return;
        m_width = std::ranges::max_element(widths, {}, [](const auto &each) { return each.second; })->first;
        std::erase_if(sample, [&](const auto &each) {
            return each.first.ink.empty() ||
                   ((each.second || endsAString(each.first)) && each.first.width != m_width);
        });

        int usualLines = 0;
        for (const auto &[head, isSize] : sample) {
            usualLines += head.width == m_width;
            m_hasGaps |= head.ink.size() > head.inkCount && (head.width == m_width || !isSize);
            for (const auto &[symbol, count] : head.counts) {
                Use &use = m_uses[symbol];
                use.votes += vote(head, count);
                ++use.lines;
                use.usualLines += head.width == m_width;
                use.mixedLines += head.counts.size() > 1 || head.ink.size() > head.inkCount;
            }
        }
        double best = 0;
        for (const auto &[symbol, use] : m_uses)
            best = std::max(best, use.votes);
        for (auto &[symbol, use] : m_uses) {
            use.isFamiliar = (use.lines > 1 && use.votes * 10 >= best) || use.usualLines * 2 > usualLines;
            m_hasNumbers |= use.isFamiliar && isNumber(reader.text(symbol));
        }
    }

    size_t width() const { return m_width; }

    /// A table of numbers may hold any number.
    bool holds(Symbol symbol) const {
        return use(symbol).isFamiliar ||
               (m_hasNumbers && m_reader.readsTable() && isNumber(m_reader.text(symbol)));
    }

    bool isNote(const Line &line, const LineHead &head, bool followsNote) const {
        const bool isUsual = head.width == m_width;
        size_t familiar = 0, letters = 0, markers = 0, distinct = 0;
        bool hasWord = false;
        for (const auto &[symbol, count] : head.counts) {
            const QString &text = m_reader.text(symbol);
            if (holds(symbol)) {
                familiar += size_t(count);
            } else if (std::ranges::any_of(text, [](QChar c) { return c.isLetterOrNumber(); })) {
                letters += size_t(count);
                markers += text.size() == 1 && QStringView(u"SGEABTsgeab").contains(text) ? size_t(count) : 0;
                hasWord |= text.size() > 1;
                ++distinct;
            }
        }
        if (isRule(head))
            return !isUsual || (followsNote && use(head.ink.front()).lines == 1);
        const bool isOddlyShaped =
            m_reader.readsTable() ? m_width > 2 : head.ink.size() > head.inkCount && !m_hasGaps;
        if (statedSize(line) && (familiar == 0 || (!isUsual && isOddlyShaped)))
            return !isUsual || head.ink.size() > head.inkCount || m_reader.readsTable();
        if (letters == markers && (letters <= 2 || isUsual))
            return false;
        if (m_reader.readsTable())
            return letters > familiar || (hasWord && !isUsual);
        return isUsual ? letters >= familiar && distinct > 1
                       : letters >= familiar || head.inkCount - familiar >= 3;
    }

private:
    struct Use {
        double votes = 0;
        int lines = 0;
        int usualLines = 0;
        int mixedLines = 0;
        bool isFamiliar = false;
    };

    static double vote(const LineHead &head, int count) {
        const double share = double(count) / double(head.inkCount);
        return share * share;
    }

    Use use(Symbol symbol) const { return m_uses.contains(symbol) ? m_uses.at(symbol) : Use(); }

    /// An underline or the fence of a code block, of a symbol that no row uses.
    bool isRule(const LineHead &head) const {
        const QString &text = m_reader.text(head.ink.front());
        return endsAString(head) ||
               (head.counts.size() == 1 && use(head.ink.front()).mixedLines == 0 &&
                (text.size() == 1 ? QStringView(u"=-`").contains(text) : text.startsWith("```")));
    }

    /// The three quotes that close a long string in Python and Java.
    bool endsAString(const LineHead &head) const {
        return head.ink.size() == 3 && head.counts.size() == 1 &&
               QStringList{"\"", "'"}.contains(m_reader.text(head.ink.front()));
    }

    const RowReader &m_reader;
    std::map<Symbol, Use> m_uses;
    size_t m_width = 0;
    bool m_hasNumbers = false;
    /// Whether any row has blanks between its symbols.
    bool m_hasGaps = false;
};

enum class LineRole {
    Blank,
    Row,
    /// Reads like a note, but begins or is as wide as a row: between rows it is one.
    Doubtful,
    Note
};

/// Above a map of digits a size is made of the map's own symbols, and shows only by being right.
bool statesTheSize(const Line &line, const LineHead &head, const Alphabet &alphabet, int rows) {
    const std::optional<Size> size = statedSize(line);
    const Size actual(int(alphabet.width()), rows);
    if (!size || rows < 2)
        return false;
    if (head.width == alphabet.width())
        return head.inkCount > 1 && (size == actual || size == actual.transposed());
    return std::ranges::any_of(std::array{size->width(), size->height()},
                               [&](int side) { return side == actual.width() || side == actual.height(); });
}

std::vector<LineRole> lineRoles(std::span<const Line> lines, RowReader &reader) {
    const Alphabet alphabet(lines, reader);
    const auto filled = int(std::ranges::count_if(lines, [](const Line &line) { return !line.isBlank(); }));
    std::vector<LineRole> roles;
    bool isFirst = true, isAboveRows = true;
    for (const Line &line : lines) {
        const LineHead head = lineHead(line, reader);
        if (head.ink.empty()) {
            roles.push_back(LineRole::Blank);
            continue;
        }
        const bool followsNote = !roles.empty() && roles.back() >= LineRole::Doubtful;
        const bool numbersColumns = isAboveRows && reader.readsTable() && &line != &lines.back() &&
                                    countsUp(head.ink, reader) &&
                                    !countsUp(lineHead((&line)[1], reader).ink, reader);
        const bool isSize = isFirst && statesTheSize(line, head, alphabet, filled - 1);
        isFirst = false;
        const bool isNote = alphabet.isNote(line, head, followsNote);
        const bool isLikeARow = head.width == alphabet.width() || alphabet.holds(head.ink.front());
        if (numbersColumns || isSize || (isNote && !isLikeARow))
            roles.push_back(LineRole::Note);
        else
            roles.push_back(isNote ? LineRole::Doubtful : LineRole::Row);
        isAboveRows = isAboveRows && roles.back() != LineRole::Row;
    }
    for (auto begin = roles.begin(); begin != roles.end();) {
        const auto end =
            std::find_if(begin, roles.end(), [](LineRole each) { return each != LineRole::Doubtful; });
        const bool liesBetweenRows = begin != roles.begin() && end != roles.end() &&
                                     begin[-1] == LineRole::Row && *end == LineRole::Row;
        std::fill(begin, end, liesBetweenRows ? LineRole::Row : LineRole::Note);
        begin = std::find(end, roles.end(), LineRole::Doubtful);
    }
    return roles;
}

} // namespace

std::vector<Line> takeNotes(std::vector<Line> &lines, RowReader reader) {
    const std::vector<LineRole> roles = lineRoles(lines, reader);
    qsizetype first = 0, last = std::ssize(lines), most = 0;
    for (auto begin = roles.begin(); begin != roles.end();) {
        const auto end = std::find(begin, roles.end(), LineRole::Note);
        if (const qsizetype rows = std::count(begin, end, LineRole::Row); rows > most) {
            most = rows;
            first = begin - roles.begin();
            last = end - roles.begin();
        }
        begin = end == roles.end() ? end : end + 1;
    }
    std::vector<Line> notes(lines.begin(), lines.begin() + first);
    notes.insert(notes.end(), lines.begin() + last, lines.end());
    lines = std::vector(lines.begin() + first, lines.begin() + last);
    return notes;
}

bool countsUp(std::span<const Symbol> symbols, const RowReader &reader) {
    constexpr size_t fewest = 4;
    if (symbols.size() < fewest)
        return false;
    int next = reader.text(symbols.front()) == u"1" ? 1 : 0;
    return std::ranges::all_of(symbols,
                               [&](Symbol symbol) { return reader.text(symbol) == QString::number(next++); });
}

} // namespace warren
