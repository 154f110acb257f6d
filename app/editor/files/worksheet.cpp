#include "editor/files/worksheet.h"

#include "editor/files/files.h"
#include "editor/state/plugins.h"
#include "editor/state/workspace.h"
#include "editor/widgets/file_dialog.h"
#include "formats/files.h"
#include "formats/registry.h"
#include "model/transform.h"
#include "running/solve.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>

namespace warren::editor {

namespace {

/// About 400 dots an inch across a page, and so also the most tiles that paper can show.
constexpr int sheetPixels = 4096;

struct Worksheet {
    Host host;
    Map map;
    Mask area;
    QString title;

    QPageLayout::Orientation orientation() const {
        const QRect bounds = area.bounds();
        return bounds.width() > bounds.height() ? QPageLayout::Landscape : QPageLayout::Portrait;
    }
    /// Returns warnings, such as why there is no second page.
    QStringList paint(QPagedPaintDevice &paper, const Progress &progress) const;
};

Worksheet currentWorksheet(Workspace &workspace) {
    workspace.leaveMode();
    const Document &document = *workspace.document();
    const QSize size = document.hasSelection() ? document.selectionBounds().size() : document.map().size();
    if (std::max(size.width(), size.height()) > sheetPixels)
        throw Error(Tr::tr("A page holds at most %1 tiles a side. Select a part of the map to print.")
                        .arg(sheetPixels));
    return {workspace.plugins().host(), document.map(), document.area(),
            QFileInfo(document.title()).completeBaseName()};
}

QImage pictureOf(const Map &map, const List<Point> &path, const Progress &progress, QStringList &warnings) {
    const int tile = std::min(sheetPixels / std::max(map.width(), map.height()), 64);
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    warnings = writeMap(map, png,
                        {.format = "png",
                         .options = {{"skin", "print"}, {"tile", QString::number(tile)}, {"labels", "true"}},
                         .solution = path,
                         .progress = progress,
                         .warnsOfPinsAndRegions = false});
    return QImage::fromData(png.data()).convertToFormat(QImage::Format_Grayscale8);
}

void paintPage(QPainter &painter, const QImage &picture, const QString &title, const QString &aside,
               const QString &caption) {
    QRect page = painter.viewport();
    QFont font = painter.font();
    font.setPointSize(11);
    painter.setFont(font);
    const int asideWidth = painter.fontMetrics().horizontalAdvance(aside + "  ");
    font.setPointSize(16);
    const QFontMetrics large(font, painter.device());
    painter.drawText(page.width() - asideWidth, large.ascent(), aside);
    painter.drawText(page, Qt::AlignBottom | Qt::AlignHCenter, caption);
    page.setBottom(page.bottom() - large.height() * 5 / 4);
    painter.setFont(font);
    painter.drawText(0, large.ascent(),
                     large.elidedText(title, Qt::ElideRight, page.width() - asideWidth * 11 / 10));
    page.setTop(large.height() * 3 / 2);

    QRect place({}, picture.size().scaled(page.size(), Qt::KeepAspectRatio));
    place.moveCenter(page.center());
    painter.drawImage(place, picture);
}

QStringList Worksheet::paint(QPagedPaintDevice &paper, const Progress &progress) const {
    Map part = area.isFull() ? map : extracted(map, area);
    // Letters pair keys with their doors, and a name would cover a part of the puzzle.
    for (Marker &marker : part.markers)
        if (marker.isKey())
            marker.name.clear();
    const bool isPuzzle = part.start() && !part.goals().isEmpty();
    const Solution answer = isPuzzle ? solve(host, part, {.progress = progress.part(0, 0.2)}) : Solution();
    QPainter painter;
    if (!painter.begin(&paper))
        throw Error(Tr::tr("The printer cannot be used."));
    painter.setRenderHint(QPainter::LosslessImageRendering);
    QStringList warnings;
    paintPage(painter, pictureOf(part, {}, progress.part(0.2, 0.6), warnings), title,
              Tr::tr("Name: %1").arg(QString(24, u'_')),
              isPuzzle ? Tr::tr("Find a way from the dot to the star.") : QString());
    if (!answer.found)
        return warnings
               << (isPuzzle
                       ? Tr::tr("The worksheet has no answer page, because the goal cannot be reached.")
                       : Tr::tr("The worksheet has no answer page, because it lacks a start or a goal."));
    paper.newPage();
    paintPage(painter, pictureOf(part, answer.path, progress.part(0.6, 1), warnings),
              Tr::tr("%1: answer").arg(title), Tr::tr("Steps: %1").arg(answer.steps()), {});
    return warnings;
}

const QMarginsF sheetMargins(15, 15, 15, 15);

} // namespace

void printWorksheet(Workspace &workspace, QWidget *parent) {
    const Worksheet sheet = currentWorksheet(workspace);
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(sheet.title);
    printer->setPageOrientation(sheet.orientation());
    printer->setPageMargins(sheetMargins, QPageLayout::Millimeter);
    auto *dialog = new QPrintDialog(printer.get(), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QPrintDialog::PrintPageRange, false);
    QObject::connect(dialog, &QDialog::accepted, &workspace, [&workspace, sheet, printer] {
        workspace.run(
            Tr::tr("Printing"), [&workspace, sheet, printer](const Progress &progress) -> Task::Finish {
                return [&workspace, warnings = sheet.paint(*printer, progress)] { workspace.warn(warnings); };
            });
    });
    dialog->QDialog::open();
}

void saveWorksheet(Workspace &workspace, QWidget *parent) {
    const Worksheet sheet = currentWorksheet(workspace);
    chooseFileToWrite(
        parent, Tr::tr("Save Worksheet"), fileFilter("PDF", {"pdf"}),
        suggestedPath(*workspace.document(), "pdf"),
        [&workspace, sheet = sheet,
         isUntitled = workspace.document()->source().isEmpty()](const QString &path) mutable {
            if (isUntitled)
                sheet.title = QFileInfo(path).completeBaseName();
            workspace.run(Tr::tr("Saving"),
                          [&workspace, sheet, path](const Progress &progress) -> Task::Finish {
                              PendingFile file(path);
                              QPdfWriter pdf(&file.device());
                              pdf.setTitle(sheet.title);
                              pdf.setCreator("Warren");
                              const bool usesLetter =
                                  QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
                              pdf.setPageLayout({QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4),
                                                 sheet.orientation(), sheetMargins, QPageLayout::Millimeter});
                              const QStringList warnings = sheet.paint(pdf, progress);
                              file.commit();
                              return [&workspace, warnings, path] {
                                  emit workspace.said(Tr::tr("Saved %1").arg(path));
                                  workspace.warn(warnings);
                              };
                          });
        });
}

} // namespace warren::editor
