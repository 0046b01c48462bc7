#pragma once

#include <QProcessEnvironment>

namespace gpuready {

struct ProxyLogin
{
    QString name;
    QString password;
};

// What the user has typed in this run, else what GPUREADY_PROXY_LOGIN holds. It is never saved.
ProxyLogin proxyLogin();
void setProxyLogin(const ProxyLogin &login);

// Python reads neither a PAC script nor automatic detection, so it is handed the proxy that the system resolves.
QProcessEnvironment withProxyForPip(QProcessEnvironment environment);

} // namespace gpuready
