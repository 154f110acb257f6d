#include "formats/io/lines.h"

#include "base/error.h"
#include "model/input_limits.h"

#include <algorithm>

namespace warren {

QString Line::head() const {
    return QString::fromUtf8(QByteArrayView(text.substr(0, 80))).trimmed();
}

void Line::fail(const QString &cause) const {
    throw Error(Tr::tr("Line %1: %2").arg(QString::number(number), cause));
}

std::vector<Line> splitLines(std::string_view text, size_t most) {
    std::vector<Line> lines;
    size_t feed = text.find('\n');
    for (size_t begin = 0; begin < text.size() && lines.size() < most;) {
        if (qint64(lines.size()) == limits::textLines)
            throw Error(Tr::tr("Too many lines: the limit is %1.").arg(limits::textLines));
        if (feed < begin)
            feed = text.find('\n', begin);
        std::string_view line = text.substr(begin, feed - begin);
        line = line.substr(0, line.find('\r'));
        lines.push_back({int(lines.size()) + 1, line});
        begin += line.size();
        // CR CR LF is what a second conversion to Windows line ends leaves.
        begin += text.substr(begin, 3) == "\r\r\n" ? 3 : text.substr(begin, 2) == "\r\n" ? 2 : 1;
    }
    return lines;
}

void checkIsText(std::string_view text) {
    if (text.find('\0') != std::string_view::npos)
        throw Error(
            Tr::tr("This is neither text nor a format that Warren reads. If it is text, save it as UTF-8."));
    if (QByteArrayView(text).isValidUtf8())
        return;
    for (const Line &line : splitLines(text))
        if (!QByteArrayView(line.text).isValidUtf8())
            line.fail(Tr::tr("The text's encoding is not UTF-8. Save the file as UTF-8."));
}

std::vector<std::string_view> words(std::string_view text, size_t most) {
    std::vector<std::string_view> found;
    for (size_t begin = text.find_first_not_of(" \t"); begin < text.size() && found.size() < most;) {
        const size_t end = text.find_first_of(" \t", begin);
        found.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(" \t", end);
    }
    return found;
}

} // namespace warren
