#include "formats/text/text_body.h"

#include <QRegularExpression>

namespace warren {
namespace {

std::vector<Line> linesAfterSkipped(const Input &input, size_t most) {
    const auto skipped = size_t(std::clamp(input.request.options.value("skip").toInt(), 0, 1000));
    std::vector<Line> lines = splitLines(input.text(), skipped + most);
    lines.erase(lines.begin(), lines.begin() + qsizetype(std::min(skipped, lines.size())));
    return lines;
}

/// Matches a line of up to two numbers, and captures them.
QRegularExpressionMatch matchSize(const Line &line) {
    static const QRegularExpression size(R"(^[\s,;"]*(?:(\d+)(?:[\sx×X,;]+(\d+))?[\s,;]*)?$)");
    return size.match(line.head());
}

} // namespace

Parameter skipOption() {
    return automaticOption("skip", -1, 1000, Tr::tr("Lines to skip"),
                           Tr::tr("How many lines stand above the map; -1 finds titles by their look."));
}

std::vector<Line> textLines(const Input &input) {
    checkIsText(input.text());
    return linesAfterSkipped(input, std::numeric_limits<int>::max());
}

std::vector<Line> firstTextLines(const Input &input) {
    return linesAfterSkipped(input, 4 * mostTitleLines);
}

bool findsTitles(const Input &input) {
    return input.options.number("skip") < 0;
}

void noteSkipped(Input &input, const Line &line) {
    if (!matchSize(line).hasMatch())
        input.warn(Tr::tr("Line %1 was left out as a title or note: '%2'.")
                       .arg(QString::number(line.number), line.head()),
                   Tr::tr("To keep it, give --option skip=0."));
}

void checkStatedSize(Input &input, QSize size) {
    const std::vector<Line> lines = firstTextLines(input);
    const auto first = std::ranges::find_if_not(lines, &Line::isBlank);
    if (first == lines.end() || size.width() <= 2 || !findsTitles(input))
        return;
    const QRegularExpressionMatch match = matchSize(*first);
    const QSize stated(match.captured(1).toInt(), match.captured(2).toInt());
    const QSize cells(size.width() / 2, size.height() / 2);
    if (!stated.isEmpty() && !QList{size, size.transposed(), cells, cells.transposed()}.contains(stated))
        input.warn(Tr::tr("Line %1 gives the size '%2', but the map below it is %3x%4.")
                       .arg(QString::number(first->number), first->head(), QString::number(size.width()),
                            QString::number(size.height())));
}

} // namespace warren
