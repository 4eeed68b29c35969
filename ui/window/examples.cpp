#include "ui/window/examples.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

#include "ui/common/text.h"

namespace rowgate::ui {

std::vector<Example> Example::getAll() {
    return {
        {"deliveries", tr("Two deliveries"), tr("One week passes the gate with a few bad rows. The next is blocked.")},
        {"dong-orders", tr("Orders in dong"), tr("Mixed thousands separators, a duplicate id and an empty amount.")},
        {"european-export", tr("A messy European export"),
         tr("Title rows, semicolons, decimal commas, day-first dates and a totals row.")},
        {"reconciliation", tr("Orders against a ledger"),
         tr("Unknown customers, whole invoices quarantined, and a wrong monthly total.")}};
}

Path Example::extractFiles() const {
    const QDir target(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Rowgate examples/" +
                      directory);
    target.mkpath(".");
    for (const QFileInfo& bundled : QDir(":/examples/" + directory).entryInfoList()) {
        QFile file(bundled.filePath());
        if (!target.exists(bundled.fileName()) && file.open(QIODevice::ReadOnly))
            saveFile(toPath(target.filePath(bundled.fileName())), file.readAll().toStdString());
    }
    return toPath(target.filePath(directory + ".yaml"));
}

}  // namespace rowgate::ui
