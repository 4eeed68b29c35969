#include "tests/support/postgres_server.h"
#include "tests/ui/designer.h"

namespace rowgate::ui::test {

namespace {

TEST_F(Designer, BrowsesDatabaseWithoutStoringPassword) {
    const rowgate::test::PostgresServer server;
    server.loadCsv("orders", orders);
    server.loadCsv("other", "a\n1\n");
    user.click("Open a database table…");
    user.typeText("Host", toQString(server.getSocketDirectory().string()));
    user.typeText("Database", "postgres");
    user.typeText("User", "guarded");
    user.click("Connect");
    user.waitForLabel("no password supplied");
    user.typeText("Password", toQString(rowgate::test::PostgresServer::password));
    user.click("Connect");
    user.clickItem("Tables", "orders");
    user.click("Open");
    Driver::waitUntil("the table", [&] { return user.getContext().session.getTable() != nullptr; });
    user.waitUntilIdle();
    EXPECT_EQ(user.readCell(4, 0), "A5");
    EXPECT_THAT(getSuiteText(), HasSubstr("postgresql://guarded@"));
    EXPECT_THAT(getSuiteText(), Not(HasSubstr("s3cr")));
    EXPECT_THAT(FileController::getRecentFiles().join(' ').toStdString(), Not(HasSubstr("s3cr")));

    // The saved suite keeps the table's address. Reopening it without a cached password prompts for one.
    user.getContext().document.saveAs(directory.getPath("db.yaml"));
    Address::parse(user.getContext().session.getTablePath()).setPassword("");
    user.open(directory.getPath("db.yaml"));
    EXPECT_EQ(user.getVerdict(), "No verdict");
    user.click("Enter the password…");
    user.typeText("Password", toQString(rowgate::test::PostgresServer::password));
    user.click("Connect");
    Driver::waitUntil("the verdict", [&] { return user.getContext().session.hasVerdict(); });
    EXPECT_EQ(user.getContext().session.getRun()->measurement.rowCount, 5);
}

}  // namespace

}  // namespace rowgate::ui::test
