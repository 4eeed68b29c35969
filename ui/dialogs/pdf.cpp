#include "ui/dialogs/pdf.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPageLayout>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace rowgate::ui {

std::string renderPdf(const std::string& html) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    writer.setCreator("Rowgate");
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
    writer.setResolution(96);

    QTextDocument document;
    document.documentLayout()->setPaintDevice(&writer);
    document.setHtml(QString::fromStdString(html));
    document.setPageSize(writer.pageLayout().paintRectPixels(writer.resolution()).size());
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    document.print(&writer);
    return bytes.data().toStdString();
}

}  // namespace rowgate::ui
