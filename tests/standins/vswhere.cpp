// Visual Studio's locator. It prints the answer that the test has left beside it.
#include <fstream>
#include <iostream>
#include <string>

int main(int /*argc*/, char **argv)
{
    std::cout << std::ifstream(argv[0] + std::string(".json")).rdbuf();
}
