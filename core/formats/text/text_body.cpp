#include "formats/text/text_body.h"

#include "model/input_limits.h"

#include <QRegularExpression>

namespace warren {
namespace {

/// From the request, because a format is told before its options are completed.
size_t requestedLines(const Input &input, const QString &key) {
    return size_t(
        std::clamp<qint64>(QString(input.request.options.value(key)).toInt(), 0, limits::textLines));
}

std::vector<Line> requestedPart(const Input &input, size_t most) {
    const size_t skipped = requestedLines(input, "skip");
    if (const size_t rows = requestedLines(input, "rows"); rows > 0)
        most = std::min(most, rows);
    std::vector<Line> lines = splitLines(input.text(), skipped + most);
    lines.erase(lines.begin(), lines.begin() + qsizetype(std::min(skipped, lines.size())));
    return lines;
}

/// A size may be in tiles or in cells, and either way round.
bool describes(Size stated, Size size) {
    const Size cells(size.width() / 2, size.height() / 2);
    return QList{size, size.transposed(), cells, cells.transposed()}.contains(stated);
}

} // namespace

List<Parameter> lineOptions() {
    return {automaticOption("skip", -1, int(limits::textLines), Tr::tr("Lines to skip"),
                            Tr::tr("How many lines stand above the map; -1 finds titles by their look.")),
            automaticOption("rows", 0, int(limits::textLines), Tr::tr("Lines to read"),
                            Tr::tr("How many lines to read after those; 0 reads to the end."))};
}

std::vector<Line> textLines(const Input &input) {
    checkIsText(input.text());
    return requestedPart(input, std::numeric_limits<int>::max());
}

std::vector<Line> firstTextLines(const Input &input) {
    return requestedPart(input, 4 * mostTitleLines);
}

bool findsTitles(const Input &input) {
    return input.options.number("skip") < 0;
}

std::optional<Size> statedSize(const Line &line) {
    static const QRegularExpression size(R"(^[\s,"]*(\d{1,5})(?:[\sx×X,;"]+(\d{1,5}))?[\s,;"]*$)");
    const QRegularExpressionMatch match = size.match(line.head());
    if (!match.hasMatch())
        return {};
    return Size(match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt());
}

void reportNotes(Input &input, std::vector<Line> notes, int firstLine, Size size) {
    std::erase_if(notes, [](const Line &line) {
        return line.text.find_first_not_of(" \t,;\"") == std::string_view::npos;
    });
    if (const auto stated =
            notes.empty() || notes.front().number > firstLine ? std::nullopt : statedSize(notes.front())) {
        const bool isOneSide = wholeNumber(notes.front().head().toStdString()) &&
                               (stated->width() == size.width() || stated->width() == size.height());
        if (!isOneSide && !describes(*stated, size))
            input.warn(Tr::tr("Line %1 gives the size '%2', but the map below it is %3x%4.")
                           .arg(QString::number(notes.front().number), notes.front().head(),
                                QString::number(size.width()), QString::number(size.height())));
        notes.erase(notes.begin());
    }
    if (notes.size() == 1)
        input.warn(Tr::tr("Line %1 was left out as a title or note: '%2'.")
                       .arg(QString::number(notes.front().number), notes.front().head()),
                   Tr::tr("To keep it, give --option skip=0."));
    else if (!notes.empty())
        input.warn(Tr::tr("%1 lines were left out as titles, notes or other maps, first line %2: '%3'.")
                       .arg(QString::number(notes.size()), QString::number(notes.front().number),
                            notes.front().head()),
                   Tr::tr("Say which lines to read with --option skip=N and --option rows=N."));
}

} // namespace warren
