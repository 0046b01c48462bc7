#include "core/system/platform/Repairs.h"

#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <cerrno>

#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gpuready::platform {

namespace {

// Holds a file without reading it, so that what is checked is what is changed.
class HeldFile
{
public:
    explicit HeldFile(const QString &path)
        : m_path(path), m_descriptor(open(QFile::encodeName(path).constData(), O_PATH | O_NOFOLLOW | O_CLOEXEC))
    {}
    ~HeldFile()
    {
        if (m_descriptor >= 0)
            close(m_descriptor);
    }
    Q_DISABLE_COPY_MOVE(HeldFile)

    QString name() const { return "/proc/self/fd/" + QString::number(m_descriptor); }

    std::optional<FileMode> mode() const
    {
        struct stat status = {};
        // The kernel's own name for it differs from ours if a link led there.
        if (fstat(m_descriptor, &status) != 0 || inspect(name()).linkTarget != m_path)
            return std::nullopt;
        if (!S_ISDIR(status.st_mode) && (!S_ISREG(status.st_mode) || status.st_nlink != 1))
            return std::nullopt;
        return FileMode{static_cast<int>(status.st_mode & 07777U), S_ISDIR(status.st_mode),
                        geteuid() == 0 || geteuid() == status.st_uid};
    }

private:
    QString m_path;
    int m_descriptor;
};

// Never from PATH, which the user chooses.
QString systemTool(const QString &name)
{
    return QStandardPaths::findExecutable(name, {"/usr/sbin", "/usr/bin", "/sbin", "/bin"});
}

void runSystemTool(const QString &name, const QStringList &arguments)
{
    const ProcessResult result
        = runProcess({systemTool(name), arguments, std::chrono::seconds(60), QProcessEnvironment()});
    if (!result.succeeded())
        throw Error(Msg::ActionFailed, {name, QString::fromLocal8Bit(result.errors).trimmed()});
}

bool givesOtherPowers(const group &entry)
{
    static const QStringList powerful{"root",     "sudo",   "wheel",       "admin", "adm",    "staff",
                                      "operator", "sys",    "bin",         "disk",  "shadow", "kmem",
                                      "input",    "docker", "incus-admin", "lxd",   "libvirt"};
    const QString name = QString::fromLocal8Bit(entry.gr_name);
    // Whatever its name, sudo may have been told to trust it. Only root can see that, and the worker is root.
    const QRegularExpression inSudoers(R"(^[^#\n]*%)" + QRegularExpression::escape(name) + R"((?![\w-]))",
                                       QRegularExpression::MultilineOption);
    QByteArray rules = peekFile("/etc/sudoers");
    for (const QString &file : fileNamesIn("/etc/sudoers.d", {"*"}))
        rules += '\n' + peekFile("/etc/sudoers.d/" + file);
    return entry.gr_gid == 0 || powerful.contains(name) || QString::fromUtf8(rules).contains(inSudoers);
}

} // namespace

std::optional<FileMode> modeOf(const QString &path)
{
    return HeldFile(path).mode();
}

void changeMode(const QString &path, int from, int to)
{
    const HeldFile file(path);
    const std::optional<FileMode> mode = file.mode();
    if (!mode)
        throw Error(Msg::ChangedSinceReview, {path});
    if (mode->bits == from && chmod(file.name().toLatin1().constData(), static_cast<mode_t>(to)) != 0)
        throw Error(Msg::FileError, {path, qt_error_string(errno)});
}

QString callingUser()
{
    uid_t user = geteuid();
    // Each of the two clears the environment, and sets its own variable.
    for (const char *name : {"PKEXEC_UID", "SUDO_UID"}) {
        if (user == 0)
            user = qgetenv(name).toUInt();
    }
    const passwd *entry = user == 0 ? nullptr : getpwuid(user);
    return entry ? QString::fromLocal8Bit(entry->pw_name) : QString();
}

QStringList gpuGroups()
{
    QStringList nodes;
    for (const QString &name : fileNamesIn("/dev", {"nvidia*", "kfd"}))
        nodes << "/dev/" + name;
    for (const QString &name : fileNamesIn("/dev/dri", {"renderD*"}))
        nodes << "/dev/dri/" + name;

    QStringList groups;
    for (const QString &node : std::as_const(nodes)) {
        struct stat status = {};
        if (lstat(QFile::encodeName(node).constData(), &status) != 0 || !S_ISCHR(status.st_mode)
            || (status.st_mode & 060U) != 060U)
            continue;
        if (const group *entry = getgrgid(status.st_gid); entry && !givesOtherPowers(*entry))
            groups << QString::fromLocal8Bit(entry->gr_name);
    }
    groups.removeDuplicates();
    return groups;
}

bool isInGroup(const QString &user, const QString &group)
{
    const passwd *account = getpwnam(user.toLocal8Bit().constData());
    const struct group *entry = getgrnam(group.toLocal8Bit().constData());
    if (!account || !entry)
        return false;
    for (char **member = entry->gr_mem; *member; ++member) {
        if (QString::fromLocal8Bit(*member) == user)
            return true;
    }
    return account->pw_gid == entry->gr_gid;
}

void setInGroup(const QString &user, const QString &group, bool isMember)
{
    runSystemTool("gpasswd", {isMember ? "--add" : "--delete", user, "--", group});
}

bool isUvmInUse()
{
    return peekFile("/sys/module/nvidia_uvm/refcnt").trimmed().toInt() != 0;
}

void reloadUvm()
{
    // Not modprobe -r, which would unload an idle nvidia too.
    if (QFileInfo::exists("/sys/module/nvidia_uvm"))
        runSystemTool("rmmod", {"nvidia_uvm"});
    runSystemTool("modprobe", {"nvidia_uvm"});
    // It makes the device node. Where it is not installed, udev does.
    if (!systemTool("nvidia-modprobe").isEmpty())
        runSystemTool("nvidia-modprobe", {"-u", "-c=0"});
}

QStringList loaderFiles()
{
    QStringList files{resolvedPath("/etc/ld.so.conf")};
    for (const QString &name : fileNamesIn("/etc/ld.so.conf.d", {"*.conf"}))
        files << resolvedPath("/etc/ld.so.conf.d/" + name);
    files.removeDuplicates();
    return files;
}

} // namespace gpuready::platform
