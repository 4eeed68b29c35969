// Runs the manual's walkthrough and saves its screenshots. Usage: screenshots OUTPUT_DIRECTORY

#include <QApplication>
#include <QDir>
#include <QImage>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>
#include <print>

#include "tests/driver/driver.h"
#include "ui/common/text.h"

namespace rowgate::ui::test {
namespace {

void saveScreenshot(Driver& user, const QString& path) {
    user.waitUntilIdle();
    QTest::qWait(300);
    QPixmap image = user.getWindow().grab();
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        QPainter painter(&image);
        painter.fillRect(image.rect(), QColor(0, 0, 0, 70));
        painter.drawPixmap(image.rect().center() - dialog->rect().center(), dialog->grab());
    }
    if (!image.toImage().convertToFormat(QImage::Format_RGB32).save(path, "PNG", 0))
        throw ErrorListException({Message::fromText("Cannot write the screenshot."), path.toStdString()});
}

void runWalkthrough(const QDir& outputDirectory) {
    Driver user;
    const auto capture = [&](const char* name) { saveScreenshot(user, outputDirectory.filePath(name) + ".png"); };
    const Path examples = Example::getAll().front().extractFiles().parent_path();
    user.open(examples / "deliveries.yaml");
    user.getContext().selection.select({{Origin::Part::Test, 1}});
    capture("designer");

    const QTemporaryDir temporary;
    const Path workDirectory = toPath(temporary.path());
    for (const char* name : {"week-1.csv", "week-2.csv"}) copy_file(examples / name, workDirectory / name);
    user.open(workDirectory / "week-1.csv");
    user.waitForFindings();
    capture("open");

    user.click("Suggest tests");
    user.readItem("Suggested tests", "order_id");
    capture("suggest");
    user.click("Add ");

    user.clickItem("Tests", "amount must not be empty");
    user.selectOption("When it fails", "Suite default");
    user.triggerMenu("Within a range");
    user.selectOption("Column", "amount");
    user.typeText("At most", "1000");
    user.waitUntilIdle();
    user.clickItem("Tests", "amount must be above 0 and at most 1000");
    user.clickTab("Column");
    user.getContext().selection.setPosition(5);
    capture("edit");

    user.clickItem("Tests", "order_id must be unique");
    user.getGrid().goToRow(user.getVisibleRows().front());
    user.clickTab("Row");
    capture("row");

    user.click("Save suite");
    user.chooseFile(workDirectory / "orders.yaml");
    user.waitUntilIdle();
    user.triggerMenu("Record this run");
    user.clickTab("History");
    user.clickChart("History", "week-1.csv");
    user.click("Check a new delivery");
    user.chooseFile(workDirectory / "week-2.csv");
    user.clickChart("History", "week-2.csv");
    user.clickItem("Tests", "amount must not be empty");
    if (user.getVerdict() != "Blocked") throw ErrorListException({Message::fromText("week-2.csv is not blocked.")});
    user.triggerMenu("Dark");
    capture("delivery");
}

}  // namespace
}  // namespace rowgate::ui::test

int main(int argc, char** argv) {
    const rowgate::ui::test::TestApplication application(argc, argv);
    if (argc != 2) return 2;
    const rowgate::Result<void> result = rowgate::tryInvoke([&] { rowgate::ui::test::runWalkthrough(QDir(argv[1])); });
    if (!result) std::println(stderr, "{}", result.error().front().describe());
    return result ? 0 : 1;
}
