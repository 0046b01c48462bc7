<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>gpuready</name>
    <message>
        <source>Programs cannot run from the temporary folder</source>
        <translation>임시 폴더에서 프로그램을 실행할 수 없습니다</translation>
    </message>
    <message>
        <source>%1 is mounted with noexec, so code that is compiled there cannot be loaded.</source>
        <extracomment>%1 is a folder. noexec is a Linux mount option.</extracomment>
        <translation>%1 폴더는 noexec로 마운트되어 있어 그곳에서 컴파일한 코드를 로드할 수 없습니다.</translation>
    </message>
    <message>
        <source>This CUDA cannot compile against this system’s C library</source>
        <translation>이 CUDA는 이 시스템의 C 라이브러리로 컴파일할 수 없습니다</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is too old</source>
        <translation>Visual C++ 런타임이 너무 오래되었습니다</translation>
    </message>
    <message>
        <source>Smart App Control may be blocking the framework</source>
        <translation>스마트 앱 컨트롤이 프레임워크를 차단하고 있을 수 있습니다</translation>
    </message>
    <message>
        <source>A package needs an older setuptools</source>
        <translation>이전 버전의 setuptools가 필요한 패키지가 있습니다</translation>
    </message>
    <message>
        <source>It imports pkg_resources, which setuptools no longer has.</source>
        <translation>pkg_resources를 import하지만 현재 setuptools에는 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>In that environment, run: python -m pip install &quot;setuptools&lt;81&quot;</source>
        <translation>그 환경에서 다음을 실행하십시오: python -m pip install &quot;setuptools&lt;81&quot;</translation>
    </message>
    <message>
        <source>The framework’s file names would be too long for Windows</source>
        <translation>프레임워크의 파일 이름이 Windows의 길이 제한을 넘습니다</translation>
    </message>
    <message>
        <source>Another Python environment keeps its libraries</source>
        <translation>다른 Python 환경의 라이브러리는 그대로 유지됩니다</translation>
    </message>
    <message>
        <source>CUDA_PATH stays as it is</source>
        <translation>CUDA_PATH는 변경하지 않습니다</translation>
    </message>
    <message>
        <source>Programs that you build with nvcc by hand need to be told where the libraries are</source>
        <translation>nvcc로 직접 빌드한 프로그램에는 라이브러리 위치를 지정해야 합니다</translation>
    </message>
    <message>
        <source>Start such a program with “gpuready run -- PROGRAM”.</source>
        <translation>이런 프로그램은 “gpuready run -- PROGRAM”으로 시작하십시오.</translation>
    </message>
    <message>
        <source>The archive is damaged</source>
        <translation>압축 파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>%1 could not be read to the end: %2</source>
        <extracomment>%1 is an archive’s file name, %2 an error message.</extracomment>
        <translation>%1 파일을 끝까지 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Download the cuDNN archive again.</source>
        <translation>cuDNN 압축 파일을 다시 다운로드하십시오.</translation>
    </message>
    <message>
        <source>The archive is not safe to install</source>
        <translation>이 압축 파일은 안전하게 설치할 수 없습니다</translation>
    </message>
    <message>
        <source>Use only archives from NVIDIA.</source>
        <translation>NVIDIA에서 받은 압축 파일만 사용하십시오.</translation>
    </message>
    <message>
        <source>The archive is too large to be cuDNN</source>
        <translation>cuDNN 압축 파일로 보기에는 너무 큽니다</translation>
    </message>
    <message>
        <source>There is no cuDNN in this archive</source>
        <translation>이 압축 파일에는 cuDNN이 없습니다</translation>
    </message>
    <message>
        <source>This cuDNN is for another system</source>
        <translation>이 cuDNN은 다른 시스템용입니다</translation>
    </message>
    <message>
        <source>It is for %1, but this PC is %2.</source>
        <extracomment>%1 and %2 are each an operating system with a processor type.</extracomment>
        <translation>%1용이지만 이 PC는 %2입니다.</translation>
    </message>
    <message>
        <source>In %1, these do not match: %2</source>
        <extracomment>%1 is an archive’s file name, %2 a list of files or versions.</extracomment>
        <translation>%1에서 다음 항목이 서로 일치하지 않습니다: %2</translation>
    </message>
    <message>
        <source>Use the archive as NVIDIA provides it.</source>
        <translation>NVIDIA에서 제공하는 압축 파일을 그대로 사용하십시오.</translation>
    </message>
    <message>
        <source>The archive lacks part of cuDNN</source>
        <translation>압축 파일에 cuDNN의 일부가 빠져 있습니다</translation>
    </message>
    <message>
        <source>Missing from %1: %2</source>
        <extracomment>%1 is an archive’s file name, %2 a list of files.</extracomment>
        <translation>%1에 없는 파일: %2</translation>
    </message>
    <message>
        <source>The archive is protected by a password</source>
        <translation>압축 파일이 암호로 보호되어 있습니다</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <extracomment>%1 is an archive’s file name.</extracomment>
        <translation>%1 파일을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The command was not understood</source>
        <translation>명령이 올바르지 않습니다</translation>
    </message>
    <message>
        <source>Run “gpuready --help” to see the commands.</source>
        <translation>“gpuready --help”를 실행하여 명령 목록을 확인하십시오.</translation>
    </message>
    <message>
        <source>No CUDA Toolkit was found</source>
        <translation>CUDA Toolkit을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>That folder is not a CUDA Toolkit</source>
        <translation>이 폴더는 CUDA Toolkit이 아닙니다</translation>
    </message>
    <message>
        <source>Rename or move the folder.</source>
        <translation>폴더의 이름을 바꾸거나 폴더를 옮기십시오.</translation>
    </message>
    <message>
        <source>A cuDNN archive is needed</source>
        <translation>cuDNN 압축 파일이 필요합니다</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>The change was not confirmed</source>
        <translation>변경이 승인되지 않았습니다</translation>
    </message>
    <message>
        <source>Another gpuready is changing this PC</source>
        <translation>다른 gpuready가 이 PC를 변경하고 있습니다</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>끝날 때까지 기다린 후 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>Change %1 is only partly done.</source>
        <extracomment>%1 is the ID of a change that gpuready made to the PC.</extracomment>
        <translation>변경 작업(%1)이 일부만 진행되었습니다.</translation>
    </message>
    <message>
        <source>Install the CUDA Toolkit version that your program asks for.</source>
        <translation>사용할 프로그램에 필요한 버전의 CUDA Toolkit을 설치하십시오.</translation>
    </message>
    <message>
        <source>A file could not be read or written</source>
        <translation>파일을 읽거나 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is a path, %2 the system’s error message.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Permission was denied</source>
        <translation>액세스가 거부되었습니다</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <extracomment>%1 is a file or folder.</extracomment>
        <translation>%1에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Check the folder’s permissions, and whether security software protects it.</source>
        <translation>폴더의 사용 권한과 보안 프로그램의 보호 여부를 확인하십시오.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>디스크 공간이 부족합니다</translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation>공간을 확보한 후 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>A file is in use</source>
        <translation>파일이 사용 중입니다</translation>
    </message>
    <message>
        <source>Close that program, then try again.</source>
        <translation>그 프로그램을 닫은 후 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>Close programs that use the GPU, or restart the PC, then try again.</source>
        <translation>GPU를 사용하는 프로그램을 닫거나 PC를 다시 시작한 후 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>Something changed after the review</source>
        <translation>검토한 후에 상태가 바뀌었습니다</translation>
    </message>
    <message>
        <source>Start again, so that the review is up to date.</source>
        <translation>처음부터 다시 시작하여 최신 내용을 검토하십시오.</translation>
    </message>
    <message>
        <source>A file has changed since it was installed</source>
        <translation>설치 후에 변경된 파일이 있습니다</translation>
    </message>
    <message>
        <source>Undoing would destroy the new contents of %1.</source>
        <extracomment>%1 is a file or folder.</extracomment>
        <translation>되돌리면 %1의 새 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Move that file somewhere else, then try again.</source>
        <translation>그 파일을 다른 곳으로 옮긴 후 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>A backup is missing</source>
        <translation>백업을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>The earlier state of %1 cannot be restored.</source>
        <extracomment>%1 is a file, a folder or the ID of a change.</extracomment>
        <translation>%1의 이전 상태로 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>A step was refused for safety</source>
        <translation>안전을 위해 작업을 거부했습니다</translation>
    </message>
    <message>
        <source>The administrator process ended unexpectedly</source>
        <translation>관리자 권한 프로세스가 예기치 않게 종료되었습니다</translation>
    </message>
    <message>
        <source>Stored data could not be read</source>
        <translation>저장된 데이터를 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>This data is from a newer gpuready</source>
        <translation>상위 버전의 gpuready에서 만든 데이터입니다</translation>
    </message>
    <message>
        <source>Update gpuready.</source>
        <translation>gpuready를 업데이트하십시오.</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <extracomment>%1 is a program, such as pip or ldconfig.</extracomment>
        <translation>%1 실행에 실패했습니다</translation>
    </message>
    <message>
        <source>An unexpected error occurred</source>
        <translation>예기치 않은 오류가 발생했습니다</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found</source>
        <translation>NVIDIA GPU를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>CUDA runs only on NVIDIA GPUs. GPUs from other makers can be used through OpenCL.</source>
        <translation>CUDA는 NVIDIA GPU에서만 실행됩니다. 다른 제조사의 GPU는 OpenCL로 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old</source>
        <translation>NVIDIA 드라이버가 너무 오래되었습니다</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver, and restart the PC.</source>
        <translation>NVIDIA 드라이버를 업데이트하고 PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>This usually follows a driver update, and no CUDA program can start.</source>
        <translation>주로 드라이버 업데이트 직후에 발생하며, 이 상태에서는 CUDA 프로그램을 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>Restart the PC. If that does not help, reinstall the driver.</source>
        <translation>PC를 다시 시작하십시오. 해결되지 않으면 드라이버를 다시 설치하십시오.</translation>
    </message>
    <message>
        <source>The %1 driver is using the GPU</source>
        <extracomment>A problem’s title. %1 is the name of another driver, such as nouveau.</extracomment>
        <translation>%1 드라이버가 GPU를 사용하고 있습니다</translation>
    </message>
    <message>
        <source>CUDA needs NVIDIA’s own driver.</source>
        <translation>CUDA에는 NVIDIA 공식 드라이버가 필요합니다.</translation>
    </message>
    <message>
        <source>Install your distribution’s NVIDIA driver package, and restart the PC.</source>
        <translation>배포판의 NVIDIA 드라이버 패키지를 설치하고 PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is not installed</source>
        <translation>NVIDIA 드라이버가 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>%1 was found, but CUDA cannot use it without the driver.</source>
        <extracomment>%1 is a GPU’s name.</extracomment>
        <translation>%1 장치를 찾았지만 드라이버가 없으면 CUDA에서 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Install the driver from NVIDIA or your distribution, and restart the PC.</source>
        <translation>NVIDIA 또는 배포판에서 제공하는 드라이버를 설치하고 PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>The NVIDIA driver does not start</source>
        <translation>NVIDIA 드라이버가 시작되지 않습니다</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <extracomment>%1 is CUDA with a version, a library file or a framework.</extracomment>
        <translation>설치되어 있지 않습니다: %1</translation>
    </message>
    <message>
        <source>Programs cannot find cuDNN</source>
        <translation>cuDNN이 검색 경로에 없습니다</translation>
    </message>
    <message>
        <source>%1 is in %2, which is not on the search path.</source>
        <extracomment>%1 is the name of a library file, %2 a folder.</extracomment>
        <translation>%1 파일이 있는 %2 폴더가 검색 경로에 없습니다.</translation>
    </message>
    <message>
        <source>Run “Set up this PC” or “gpuready install”, then open a new terminal.</source>
        <translation>“이 PC에 설치” 또는 “gpuready install”을 실행한 다음 새 터미널을 여십시오.</translation>
    </message>
    <message>
        <source>cuDNN %1 needs zlibwapi.dll</source>
        <extracomment>A problem’s title. %1 is a cuDNN version.</extracomment>
        <translation>cuDNN %1에는 zlibwapi.dll이 필요합니다</translation>
    </message>
    <message>
        <source>Another cuDNN is found first</source>
        <translation>다른 cuDNN이 먼저 검색됩니다</translation>
    </message>
    <message>
        <source>Programs load cuDNN %1, not %2.</source>
        <extracomment>%1 is the cuDNN version that is loaded, %2 the version that is needed.</extracomment>
        <translation>cuDNN %2 대신 %1 버전이 로드됩니다.</translation>
    </message>
    <message>
        <source>cuDNN is not installed</source>
        <translation>cuDNN이 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>Install it with “Set up this PC” or “gpuready install”.</source>
        <translation>“이 PC에 설치” 또는 “gpuready install”로 설치하십시오.</translation>
    </message>
    <message>
        <source>Some cuDNN files are missing</source>
        <translation>cuDNN 파일 일부가 없습니다</translation>
    </message>
    <message>
        <source>This cuDNN is for another CUDA version</source>
        <translation>이 cuDNN은 다른 버전의 CUDA용입니다</translation>
    </message>
    <message>
        <source>This cuDNN does not support your GPU</source>
        <translation>이 cuDNN은 사용 중인 GPU를 지원하지 않습니다</translation>
    </message>
    <message>
        <source>Another CUDA Toolkit is selected</source>
        <translation>다른 CUDA Toolkit이 선택되어 있습니다</translation>
    </message>
    <message>
        <source>%1 is used instead of %2.</source>
        <extracomment>%1 and %2 are the folders of two CUDA Toolkits.</extracomment>
        <translation>%2 대신 %1의 CUDA Toolkit이 사용됩니다.</translation>
    </message>
    <message>
        <source>The Path variable is too long</source>
        <translation>Path 환경 변수가 너무 깁니다</translation>
    </message>
    <message>
        <source>A stub is loaded instead of the driver</source>
        <translation>드라이버 대신 스텁이 로드됩니다</translation>
    </message>
    <message>
        <source>The libcuda in %1 is only for building programs, and cannot run them.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1의 libcuda는 빌드 전용이므로 프로그램 실행에는 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>The GPU is hidden from CUDA</source>
        <translation>GPU가 CUDA에서 보이지 않도록 설정되어 있습니다</translation>
    </message>
    <message>
        <source>Remove that variable, or set it to 0.</source>
        <translation>이 환경 변수를 제거하거나 0으로 설정하십시오.</translation>
    </message>
    <message>
        <source>%1 is for another kind of processor</source>
        <extracomment>%1 is the file name of a library or of Python.</extracomment>
        <translation>%1 파일은 다른 종류의 프로세서용입니다</translation>
    </message>
    <message>
        <source>Build tools that read this variable will fail.</source>
        <translation>이 환경 변수를 읽는 빌드 도구에서 오류가 발생합니다.</translation>
    </message>
    <message>
        <source>A new terminal has different settings</source>
        <translation>새 터미널에서는 설정이 다릅니다</translation>
    </message>
    <message>
        <source>Programs that were already open, this one included, still have the earlier settings.</source>
        <translation>이 프로그램을 포함하여 이미 열려 있는 프로그램은 이전 설정을 계속 사용합니다.</translation>
    </message>
    <message>
        <source>Close and reopen your terminal or editor.</source>
        <translation>터미널이나 편집기를 닫았다가 다시 여십시오.</translation>
    </message>
    <message>
        <source>An earlier change was interrupted</source>
        <translation>이전 변경이 중단되었습니다</translation>
    </message>
    <message>
        <source>No OpenCL device was found</source>
        <translation>OpenCL 장치를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>OpenCL needs a driver from the GPU’s maker.</source>
        <translation>OpenCL에는 GPU 제조사의 드라이버가 필요합니다.</translation>
    </message>
    <message>
        <source>Install the GPU maker’s driver, with its OpenCL support.</source>
        <translation>GPU 제조사에서 제공하는 OpenCL 지원 드라이버를 설치하십시오.</translation>
    </message>
    <message>
        <source>OpenCL programs will run on the CPU only.</source>
        <translation>OpenCL 프로그램이 CPU에서만 실행됩니다.</translation>
    </message>
    <message>
        <source>This file is not an archive</source>
        <translation>이 파일은 압축 파일이 아닙니다</translation>
    </message>
    <message>
        <source>%1 is not a zip, tar or deb file. It may be an installer, or a sign-in page saved under the archive’s name.</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>%1 파일은 zip, tar, deb 형식이 아닙니다. 설치 프로그램이거나 압축 파일 이름으로 저장된 로그인 페이지일 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is cut short</source>
        <extracomment>%1 is a library’s file name. The file is incomplete.</extracomment>
        <translation>%1 파일이 중간에 잘려 있습니다</translation>
    </message>
    <message>
        <source>Download and install it again.</source>
        <translation>다시 다운로드하여 설치하십시오.</translation>
    </message>
    <message>
        <source>Error</source>
        <extracomment>How serious a problem is.</extracomment>
        <translation>오류</translation>
    </message>
    <message>
        <source>Warning</source>
        <extracomment>How serious a problem is, or the state of a part such as the driver.</extracomment>
        <translation>경고</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>The lowest level after Error and Warning: for information only.</extracomment>
        <translation>참고</translation>
    </message>
    <message>
        <source>Driver</source>
        <extracomment>The GPU driver, as a label.</extracomment>
        <translation>드라이버</translation>
    </message>
    <message>
        <source>Framework</source>
        <extracomment>A label for PyTorch, TensorFlow and the like.
----------
The label of a list: PyTorch, TensorFlow and so on.</extracomment>
        <translation>프레임워크</translation>
    </message>
    <message>
        <source>Works</source>
        <extracomment>The state of a part, such as the driver: it passed its test.</extracomment>
        <translation>정상</translation>
    </message>
    <message>
        <source>Found</source>
        <extracomment>The state of a part: it is present, but has not been tested.</extracomment>
        <translation>감지됨</translation>
    </message>
    <message>
        <source>Problem</source>
        <extracomment>The state of a part: it has a problem.</extracomment>
        <translation>문제 있음</translation>
    </message>
    <message>
        <source>Not found</source>
        <extracomment>The state of a part or a file: it is missing.</extracomment>
        <translation>없음</translation>
    </message>
    <message>
        <source>CUDA vector addition</source>
        <extracomment>A test’s name.</extracomment>
        <translation>CUDA 벡터 덧셈</translation>
    </message>
    <message>
        <source>cuBLAS matrix product</source>
        <extracomment>A test’s name.</extracomment>
        <translation>cuBLAS 행렬 곱</translation>
    </message>
    <message>
        <source>cuDNN convolution</source>
        <extracomment>A test’s name.</extracomment>
        <translation>cuDNN 합성곱</translation>
    </message>
    <message>
        <source>Kernel built by nvcc</source>
        <translation>nvcc로 빌드한 커널</translation>
    </message>
    <message>
        <source>OpenCL 4×4 product</source>
        <extracomment>A test’s name: a matrix product.</extracomment>
        <translation>OpenCL 4×4 행렬 곱</translation>
    </message>
    <message>
        <source>Passed</source>
        <extracomment>A test’s result.</extracomment>
        <translation>통과</translation>
    </message>
    <message>
        <source>Failed</source>
        <extracomment>A test’s result.</extracomment>
        <translation>실패</translation>
    </message>
    <message>
        <source>Skipped</source>
        <extracomment>A test’s result.</extracomment>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>Unpacking and checking the archive…</source>
        <translation>압축을 풀고 검사하는 중…</translation>
    </message>
    <message>
        <source>Comparing files…</source>
        <extracomment>Progress text.</extracomment>
        <translation>파일을 비교하는 중…</translation>
    </message>
    <message>
        <source>Installing…</source>
        <extracomment>Progress text.</extracomment>
        <translation>설치하는 중…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <extracomment>Progress text while a change is undone or rolled back.</extracomment>
        <translation>되돌리는 중…</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>The state of a change in the history: it was interrupted.</extracomment>
        <translation>미완료</translation>
    </message>
    <message>
        <source>Applied</source>
        <extracomment>The state of a change in the history.</extracomment>
        <translation>적용됨</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <extracomment>The state of a change in the history: it did not finish, and was reversed.</extracomment>
        <translation>롤백됨</translation>
    </message>
    <message>
        <source>Undone</source>
        <extracomment>The state of a change in the history: the user chose Undo.</extracomment>
        <translation>되돌림</translation>
    </message>
    <message>
        <source>Only me</source>
        <extracomment>A choice of whom a change applies to.</extracomment>
        <translation>현재 사용자</translation>
    </message>
    <message>
        <source>All users</source>
        <extracomment>A choice of whom a change applies to.</extracomment>
        <translation>모든 사용자</translation>
    </message>
    <message>
        <source>Done.</source>
        <extracomment>Shown when a change has been made. Other texts quote it.</extracomment>
        <translation>완료되었습니다.</translation>
    </message>
    <message>
        <source>cuDNN %1 for CUDA %2</source>
        <extracomment>%1 is a cuDNN version, %2 a CUDA version.</extracomment>
        <translation>CUDA %2용 cuDNN %1</translation>
    </message>
    <message>
        <source>Install cuDNN %1 for CUDA %2</source>
        <extracomment>The name of a change. %1 is a cuDNN version, %2 a CUDA version.</extracomment>
        <translation>CUDA %2용 cuDNN %1 설치</translation>
    </message>
    <message>
        <source>System</source>
        <extracomment>A label before the operating system’s name.</extracomment>
        <translation>시스템</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <extracomment>%1 is a number such as 8.6. Keep NVIDIA’s term in Latin letters.</extracomment>
        <translation>Compute Capability %1</translation>
    </message>
    <message>
        <source>supports CUDA up to %1</source>
        <extracomment>Said of the driver. %1 is a CUDA version.</extracomment>
        <translation>CUDA %1까지 지원</translation>
    </message>
    <message>
        <source>runtime only</source>
        <extracomment>Said of a CUDA Toolkit that has libraries but no compiler.</extracomment>
        <translation>런타임만 있음</translation>
    </message>
    <message>
        <source>not a GPU</source>
        <extracomment>A remark on an OpenCL device, such as a CPU.</extracomment>
        <translation>GPU 아님</translation>
    </message>
    <message>
        <source>Compiler</source>
        <extracomment>A label for the C++ compiler.</extracomment>
        <translation>컴파일러</translation>
    </message>
    <message>
        <source>cuDNN %1 is not in the catalog</source>
        <extracomment>%1 is a version. The catalog is gpuready’s list of known versions.</extracomment>
        <translation>cuDNN %1 버전은 카탈로그에 없습니다</translation>
    </message>
    <message>
        <source>This cuDNN could not be checked against a GPU</source>
        <translation>이 cuDNN이 GPU와 호환되는지 확인하지 못했습니다</translation>
    </message>
    <message>
        <source>Your own Path cannot take priority</source>
        <translation>사용자 Path는 우선 적용되지 않습니다</translation>
    </message>
    <message>
        <source>Choose “All users” (--scope system) instead.</source>
        <translation>대신 “모든 사용자”(--scope system)를 선택하십시오.</translation>
    </message>
    <message>
        <source>On a shared PC, choose “Only me” (--scope user).</source>
        <translation>공용 PC에서는 “현재 사용자”(--scope user)를 선택하십시오.</translation>
    </message>
    <message>
        <source>The driver or library crashed</source>
        <translation>드라이버 또는 라이브러리가 비정상 종료되었습니다</translation>
    </message>
    <message>
        <source>Wrong result: %1 instead of %2</source>
        <extracomment>%1 is the number calculated, %2 the correct one.</extracomment>
        <translation>계산 결과가 올바르지 않습니다(결과: %1, 올바른 결과: %2)</translation>
    </message>
    <message>
        <source>%1 returned error %2</source>
        <extracomment>%1 is the name of a function, %2 an error code.</extracomment>
        <translation>%1에서 오류가 발생했습니다: %2</translation>
    </message>
    <message>
        <source>%1 could not be loaded</source>
        <extracomment>%1 is a library’s file name.</extracomment>
        <translation>%1 파일을 로드할 수 없습니다</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU</source>
        <translation>NVIDIA GPU가 없습니다</translation>
    </message>
    <message>
        <source>The driver test did not pass</source>
        <translation>드라이버 테스트를 통과하지 못했습니다</translation>
    </message>
    <message>
        <source>cuDNN %1 is too old for this test</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>cuDNN %1 버전은 너무 오래되어 이 테스트를 실행할 수 없습니다</translation>
    </message>
    <message>
        <source>There is no C++ compiler for nvcc to use</source>
        <translation>nvcc가 사용할 C++ 컴파일러가 없습니다</translation>
    </message>
    <message>
        <source>nvcc would run part of its own folder’s name as a command</source>
        <translation>nvcc가 폴더 이름의 일부를 명령으로 실행할 우려가 있습니다</translation>
    </message>
    <message>
        <source>CUDA is ready</source>
        <extracomment>The result of a check.</extracomment>
        <translation>CUDA를 사용할 수 있습니다</translation>
    </message>
    <message>
        <source>OpenCL is ready</source>
        <extracomment>The result of a check.</extracomment>
        <translation>OpenCL을 사용할 수 있습니다</translation>
    </message>
    <message>
        <source>Not ready</source>
        <extracomment>The result of a check: the PC has problems.</extracomment>
        <translation>아직 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>Start with the first problem listed.</source>
        <translation>맨 처음 표시된 문제부터 해결하십시오.</translation>
    </message>
    <message>
        <source>Not tested on a GPU</source>
        <translation>GPU에서는 테스트하지 않았습니다</translation>
    </message>
    <message>
        <source>The driver works; CUDA’s libraries are not tested</source>
        <translation>드라이버는 작동하지만 CUDA 라이브러리는 테스트하지 않았습니다</translation>
    </message>
    <message>
        <source>CUDA works; cuDNN is not tested</source>
        <translation>CUDA는 작동하지만 cuDNN은 테스트하지 않았습니다</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <extracomment>A heading. %1 is the name of the change that will be undone.</extracomment>
        <translation>되돌릴 변경: %1</translation>
    </message>
    <message>
        <source>Before</source>
        <extracomment>The label of a value before a change.</extracomment>
        <translation>변경 전</translation>
    </message>
    <message>
        <source>After</source>
        <extracomment>The label of a value after a change.</extracomment>
        <translation>변경 후</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>An action in the list of changes: a file or variable gets its old contents again.</extracomment>
        <translation>복원</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A page’s title, and the action of a step that deletes a file or a variable.</extracomment>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>An action in the list of changes, before a file or packages.</extracomment>
        <translation>교체</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>An action in the list of changes, before a file or packages.</extracomment>
        <translation>추가</translation>
    </message>
    <message>
        <source>(not set)</source>
        <extracomment>Shown in place of the value of an environment variable.</extracomment>
        <translation>(설정 안 됨)</translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>An action in the list of changes, before a variable or a file’s permissions.</extracomment>
        <translation>설정</translation>
    </message>
    <message>
        <source>folder</source>
        <extracomment>A remark in the list of changes: the item is a folder.</extracomment>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Edit</source>
        <extracomment>An action in the list of changes, before a file.</extracomment>
        <translation>편집</translation>
    </message>
    <message>
        <source>one line removed</source>
        <extracomment>A remark in the list of changes, about a text file.</extracomment>
        <translation>한 줄 삭제</translation>
    </message>
    <message>
        <source>one line added</source>
        <extracomment>A remark in the list of changes, about a text file.</extracomment>
        <translation>한 줄 추가</translation>
    </message>
    <message>
        <source>Refresh</source>
        <extracomment>An action in the list of changes, before the library cache or the environment variables.</extracomment>
        <translation>갱신</translation>
    </message>
    <message>
        <source>The library cache (ldconfig)</source>
        <translation>라이브러리 캐시(ldconfig)</translation>
    </message>
    <message>
        <source>Everything is already in place. Nothing needs to change.</source>
        <translation>이미 모두 갖춰져 있어 변경할 내용이 없습니다.</translation>
    </message>
    <message>
        <source>OpenCL needs no files from here. It comes with the GPU’s driver.</source>
        <translation>OpenCL은 GPU 드라이버에 포함되어 있으므로 여기서 준비할 파일은 없습니다.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>되돌릴 변경이 없습니다.</translation>
    </message>
    <message>
        <source>No change was interrupted.</source>
        <translation>중단된 변경이 없습니다.</translation>
    </message>
    <message>
        <source>gpuready has not changed anything on this PC.</source>
        <translation>gpuready는 이 PC에서 아무것도 변경하지 않았습니다.</translation>
    </message>
    <message>
        <source>Show the steps, and change nothing.</source>
        <translation>단계만 표시하고 아무것도 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>JSON 객체 하나를 출력합니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <extracomment>Help for --help.</extracomment>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <extracomment>Help for --version: gpuready’s own version.</extracomment>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>List the changes made so far.</source>
        <translation>지금까지의 변경 목록을 표시합니다.</translation>
    </message>
    <message>
        <source>Keep the installed cuDNN %1</source>
        <extracomment>A radio button. %1 is a version.</extracomment>
        <translation>설치된 cuDNN %1 유지</translation>
    </message>
    <message>
        <source>B&amp;rowse…</source>
        <extracomment>A button. Opens a file or folder dialog.</extracomment>
        <translation>찾아보기(&amp;R)...</translation>
    </message>
    <message>
        <source>cuDNN archive</source>
        <extracomment>The title of a file dialog.</extracomment>
        <translation>cuDNN 압축 파일</translation>
    </message>
    <message>
        <source>Or drop the archive on this window.</source>
        <translation>압축 파일을 이 창에 끌어다 놓아도 됩니다.</translation>
    </message>
    <message>
        <source>The archive is complete: %1</source>
        <extracomment>%1 is the cuDNN in it, with its version.</extracomment>
        <translation>압축 파일에 이상이 없습니다: %1</translation>
    </message>
    <message>
        <source>Open NVIDIA’s download page</source>
        <translation>NVIDIA 다운로드 페이지 열기</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <extracomment>A button.</extracomment>
        <translation>다시 점검(&amp;A)</translation>
    </message>
    <message>
        <source>CUDA Toolkit</source>
        <translation>CUDA Toolkit</translation>
    </message>
    <message>
        <source>What do you want to run?</source>
        <translation>무엇을 실행하시겠습니까?</translation>
    </message>
    <message>
        <source>Looking at this PC…</source>
        <translation>이 PC를 살펴보는 중…</translation>
    </message>
    <message>
        <source>&amp;Undo…</source>
        <extracomment>A button beside the latest change in the history.</extracomment>
        <translation>되돌리기(&amp;U)...</translation>
    </message>
    <message>
        <source>Get your GPU ready</source>
        <extracomment>The Home page’s title.</extracomment>
        <translation>GPU 사용 준비</translation>
    </message>
    <message>
        <source>Set up this PC</source>
        <extracomment>The main button on Home. Installs CUDA and cuDNN; not “settings”.</extracomment>
        <translation>이 PC에 설치</translation>
    </message>
    <message>
        <source>Check this PC</source>
        <translation>이 PC 점검</translation>
    </message>
    <message>
        <source>History</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Undo the change</source>
        <extracomment>A button for an interrupted change, and the title of the page that undoes a change.</extracomment>
        <translation>변경 되돌리기</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>설치(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <extracomment>A button. Undoes a change.</extracomment>
        <translation>되돌리기(&amp;U)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A button.</extracomment>
        <translation>취소</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>마침(&amp;F)</translation>
    </message>
    <message>
        <source>&lt; &amp;Back</source>
        <extracomment>A wizard button, worded as in Windows installers.</extracomment>
        <translation>&lt; 뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next &gt;</source>
        <extracomment>A wizard button, worded as in Windows installers.</extracomment>
        <translation>다음(&amp;N) &gt;</translation>
    </message>
    <message>
        <source>Running the tests…</source>
        <extracomment>A status while waiting.</extracomment>
        <translation>테스트를 실행하는 중…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A button or menu item. Copies text to the clipboard.</extracomment>
        <translation>복사</translation>
    </message>
    <message>
        <source>Size: %1</source>
        <extracomment>%1 is an amount of disk space, such as “2.1 GB”.</extracomment>
        <translation>크기: %1</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <extracomment>A button, after a failed installation.</extracomment>
        <translation>다시 시도(&amp;T)</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <extracomment>Time remaining. %1 is a number of seconds.</extracomment>
        <translation>약 %1초 남음</translation>
    </message>
    <message>
        <source>This PC</source>
        <extracomment>A setup step, and a heading over facts about this PC.</extracomment>
        <translation>이 PC</translation>
    </message>
    <message>
        <source>What to run</source>
        <extracomment>A label for what the user wants to run, such as PyTorch.
----------
A setup step, and the label of a list of frameworks, CUDA and OpenCL.</extracomment>
        <translation>용도</translation>
    </message>
    <message>
        <source>Files</source>
        <extracomment>A setup step: choosing and downloading files.</extracomment>
        <translation>파일</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A setup step: reviewing the changes before they are made.</extracomment>
        <translation>검토</translation>
    </message>
    <message>
        <source>Install</source>
        <extracomment>A setup step.</extracomment>
        <translation>설치</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>A setup step, and a heading over test results.</extracomment>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>The list of display languages.</extracomment>
        <translation>언어</translation>
    </message>
    <message>
        <source>Loaded from %1</source>
        <extracomment>%1 is the folder that cuDNN was loaded from.</extracomment>
        <translation>로드한 위치: %1</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>환경 변수</translation>
    </message>
    <message>
        <source>Stopping safely…</source>
        <extracomment>A status, after the user cancels.</extracomment>
        <translation>안전하게 중지하는 중…</translation>
    </message>
    <message>
        <source>Untested</source>
        <extracomment>The state of a part: no test was run.</extracomment>
        <translation>테스트 안 함</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <extracomment>The state of a change in the history: the user chose “Leave unfinished”.</extracomment>
        <translation>미완료 상태로 둠</translation>
    </message>
    <message>
        <source>This matters only if you compile CUDA code yourself.</source>
        <translation>CUDA 코드를 직접 컴파일하는 경우에만 영향을 줍니다.</translation>
    </message>
    <message>
        <source>This nvcc does not support the installed C++ compiler</source>
        <translation>이 nvcc는 설치된 버전의 C++ 컴파일러를 지원하지 않습니다</translation>
    </message>
    <message>
        <source>%1 does not support GPUs as old as compute capability %2</source>
        <extracomment>%1 is CUDA or a framework with its version, %2 a number such as 3.5.</extracomment>
        <translation>%1에서는 Compute Capability %2의 오래된 GPU를 지원하지 않습니다</translation>
    </message>
    <message>
        <source>CUDA %1 is older than this GPU, which needs CUDA %2 or later</source>
        <extracomment>%1 and %2 are versions.</extracomment>
        <translation>CUDA %1에서 아직 지원하지 않는 GPU이며, CUDA %2 이상이 필요합니다</translation>
    </message>
    <message>
        <source>A program may still start after minutes of compiling, but cannot be relied on.</source>
        <translation>몇 분간 컴파일한 뒤 실행될 수도 있지만 정상 작동은 보장되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 has no code for compute capability %2</source>
        <extracomment>%1 is a framework with its version, %2 a number such as 8.6.</extracomment>
        <translation>%1에는 Compute Capability %2용 코드가 없습니다</translation>
    </message>
    <message>
        <source>%1 needs driver %2 or later</source>
        <extracomment>%1 is CUDA or a framework with its version, %2 a driver version.</extracomment>
        <translation>%1에는 드라이버 %2 이상이 필요합니다</translation>
    </message>
    <message>
        <source>Use it inside WSL 2.</source>
        <translation>WSL 2 안에서 사용하십시오.</translation>
    </message>
    <message>
        <source>It may still work.</source>
        <translation>그래도 작동할 수는 있습니다.</translation>
    </message>
    <message>
        <source>This GPU’s compute capability is not known</source>
        <translation>이 GPU의 Compute Capability를 알 수 없습니다</translation>
    </message>
    <message>
        <source>%1 needs driver %2 or later, and this PC has %3</source>
        <extracomment>%1 is a product with its version, %2 and %3 are driver versions.</extracomment>
        <translation>%1에는 드라이버 %2 이상이 필요하지만 이 PC의 드라이버는 %3입니다</translation>
    </message>
    <message>
        <source>This needs driver %1 or later</source>
        <extracomment>%1 is a driver version.</extracomment>
        <translation>드라이버 %1 이상이 필요합니다</translation>
    </message>
    <message>
        <source>NVIDIA publishes no SHA-256 for %1</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>NVIDIA는 %1 파일의 SHA-256을 공개하지 않습니다</translation>
    </message>
    <message>
        <source>An archive is checked for damage, and a Windows installer for NVIDIA’s signature.</source>
        <translation>압축 파일은 손상 여부를, Windows 설치 프로그램은 NVIDIA의 서명을 확인합니다.</translation>
    </message>
    <message>
        <source>%1 needs Python %2 to %3</source>
        <extracomment>%1 is a framework with its version, %2 and %3 the lowest and highest Python versions.</extracomment>
        <translation>%1에는 Python %2~%3 버전이 필요합니다</translation>
    </message>
    <message>
        <source>Unknown GPU: %1</source>
        <extracomment>%1 is the GPU name that the user typed.</extracomment>
        <translation>알 수 없는 GPU입니다: %1</translation>
    </message>
    <message>
        <source>Several different GPUs are called “%1”</source>
        <extracomment>%1 is the GPU name that the user typed.</extracomment>
        <translation>이름이 “%1”인 GPU가 여러 종류 있습니다</translation>
    </message>
    <message>
        <source>This is not a Python environment</source>
        <translation>Python 환경이 아닙니다</translation>
    </message>
    <message>
        <source>The file is too large</source>
        <translation>파일이 너무 큽니다</translation>
    </message>
    <message>
        <source>CUDA %1 is not installed</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>CUDA %1 버전이 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>Installed: %2</source>
        <extracomment>%2 is a list of CUDA versions.</extracomment>
        <translation>설치된 버전: %2</translation>
    </message>
    <message>
        <source>Install it with “gpuready install --for cuda==%1”.</source>
        <extracomment>%1 is a version, inside a command.</extracomment>
        <translation>“gpuready install --for cuda==%1” 명령으로 설치하십시오.</translation>
    </message>
    <message>
        <source>The folder is already in use</source>
        <translation>이미 사용 중인 폴더입니다</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, for which this build has no code.</source>
        <extracomment>%1 is a GPU’s name, %2 a number such as 12.0.</extracomment>
        <translation>%1의 Compute Capability는 %2이며, 이 빌드에는 이 GPU용 코드가 없습니다.</translation>
    </message>
    <message>
        <source>This %1 cannot use a GPU</source>
        <extracomment>%1 is a framework with its version, such as &quot;PyTorch 2.8&quot;.</extracomment>
        <translation>이 %1 패키지는 GPU를 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>The installed package was built for the CPU only.</source>
        <translation>설치된 패키지는 CPU 전용입니다.</translation>
    </message>
    <message>
        <source>Replace it with the GPU build. Installing CUDA does not help.</source>
        <translation>GPU용 빌드로 바꾸십시오. CUDA를 설치해도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>TensorFlow %1 has no GPU support on Windows itself</source>
        <extracomment>%1 is a version. &quot;Windows itself&quot; means outside WSL.</extracomment>
        <translation>TensorFlow %1 버전은 Windows에서 직접 GPU를 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>%1 was not found</source>
        <extracomment>%1 is a framework, perhaps with a version, such as &quot;PyTorch&quot;.</extracomment>
        <translation>%1 패키지를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>NVIDIA’s installer left CUDA %1 incomplete</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>NVIDIA 설치 프로그램이 CUDA %1 설치를 완료하지 못했습니다</translation>
    </message>
    <message>
        <source>Run the installer yourself as a custom install, without Nsight and the Visual Studio integration.</source>
        <translation>설치 프로그램을 직접 실행하고 사용자 정의 설치에서 Nsight와 Visual Studio Integration을 제외하십시오.</translation>
    </message>
    <message>
        <source>CUDA works; %2 is not tested</source>
        <extracomment>%2 is a framework or a program, such as PyTorch.</extracomment>
        <translation>CUDA는 작동하지만 %2 테스트는 하지 않았습니다</translation>
    </message>
    <message>
        <source>%1 needs a newer driver first</source>
        <extracomment>A headline. %1 is what the user wants to run, such as PyTorch 2.5.</extracomment>
        <translation>%1 사용 전에 드라이버를 업데이트해야 합니다</translation>
    </message>
    <message>
        <source>%1 cannot use a GPU on this PC</source>
        <extracomment>A headline. %1 is what the user wants to run, such as PyTorch 2.5.</extracomment>
        <translation>이 PC에서는 %1 실행에 GPU를 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>Install your distribution’s NVIDIA driver package, version %1 or later. On Ubuntu, it is under “Additional Drivers”.</source>
        <extracomment>%1 is a driver version.</extracomment>
        <translation>배포판의 NVIDIA 드라이버 패키지(버전 %1 이상)를 설치하십시오. Ubuntu에서는 “추가 드라이버”에 있습니다.</translation>
    </message>
    <message>
        <source>Open %1 and search for %2.</source>
        <extracomment>%1 is the URL of NVIDIA’s driver page, %2 the GPU’s name.</extracomment>
        <translation>%1 페이지를 열고 %2 제품을 검색하십시오.</translation>
    </message>
    <message>
        <source>Download the driver for Windows, version %1 or later.</source>
        <extracomment>%1 is a driver version.</extracomment>
        <translation>Windows용 드라이버(버전 %1 이상)를 다운로드하십시오.</translation>
    </message>
    <message>
        <source>Do this in Windows. Never install a driver inside WSL.</source>
        <translation>이 작업은 Windows에서 하십시오. WSL 안에는 드라이버를 설치하지 마십시오.</translation>
    </message>
    <message>
        <source>NVIDIA driver %1 or later</source>
        <extracomment>An item in a list of what to install. %1 is a driver version.</extracomment>
        <translation>NVIDIA 드라이버 %1 이상</translation>
    </message>
    <message>
        <source>The download did not finish</source>
        <translation>다운로드를 완료하지 못했습니다</translation>
    </message>
    <message>
        <source>If this network has a sign-in page, sign in with your browser. Otherwise use a mirror.</source>
        <translation>이 네트워크에 로그인 페이지가 있으면 브라우저에서 로그인하십시오. 그렇지 않으면 미러를 사용하십시오.</translation>
    </message>
    <message>
        <source>This is not the file that NVIDIA published</source>
        <translation>NVIDIA가 배포한 파일과 다릅니다</translation>
    </message>
    <message>
        <source>Try again. If it happens again, use another network or mirror.</source>
        <translation>다시 시도하십시오. 문제가 반복되면 다른 네트워크나 미러를 사용하십시오.</translation>
    </message>
    <message>
        <source>This file needs an NVIDIA account: %1</source>
        <extracomment>%1 is a file name.</extracomment>
        <translation>이 파일에는 NVIDIA 계정이 필요합니다: %1</translation>
    </message>
    <message>
        <source>Sign in at %2 and download it.</source>
        <extracomment>%2 is the URL of NVIDIA’s download page.</extracomment>
        <translation>%2에서 로그인하여 다운로드하십시오.</translation>
    </message>
    <message>
        <source>There is not enough free space</source>
        <translation>여유 공간이 부족합니다</translation>
    </message>
    <message>
        <source>%2 cannot use cuDNN %1</source>
        <extracomment>%1 is a version, %2 a framework with its version.</extracomment>
        <translation>%2에서는 cuDNN %1 버전을 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>This is neither a folder nor an http or https address</source>
        <translation>폴더도 아니고 http 또는 https 주소도 아닙니다</translation>
    </message>
    <message>
        <source>NVIDIA’s installer cannot be stopped or undone from here</source>
        <translation>NVIDIA 설치 프로그램은 여기에서 중지하거나 되돌릴 수 없습니다</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <extracomment>Progress text.</extracomment>
        <translation>다운로드하는 중…</translation>
    </message>
    <message>
        <source>Install CUDA %1 and cuDNN %2</source>
        <extracomment>The name of a change. %1 is a CUDA version, %2 a cuDNN version.</extracomment>
        <translation>CUDA %1 및 cuDNN %2 설치</translation>
    </message>
    <message>
        <source>Install CUDA %1</source>
        <extracomment>The name of a change. %1 is a version.</extracomment>
        <translation>CUDA %1 설치</translation>
    </message>
    <message>
        <source>Run NVIDIA’s installer for CUDA %1</source>
        <extracomment>The name of a change. %1 is a version.</extracomment>
        <translation>CUDA %1용 NVIDIA 설치 프로그램 실행</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <extracomment>Time remaining. %1 is a number of minutes.</extracomment>
        <translation>약 %1분 남음</translation>
    </message>
    <message>
        <source>files: %1</source>
        <extracomment>%1 is a number of files.</extracomment>
        <translation>파일 %1개</translation>
    </message>
    <message>
        <source>Keep</source>
        <extracomment>An action in the list of changes: Undo leaves this item as it is.</extracomment>
        <translation>유지</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>An action in the list of changes, before an installer.</extracomment>
        <translation>실행</translation>
    </message>
    <message>
        <source>What you want to run, such as tensorflow==2.2, pytorch, cuda==11.8 or opencl.</source>
        <translation>실행할 대상입니다(예: tensorflow==2.2, pytorch, cuda==11.8, opencl).</translation>
    </message>
    <message>
        <source>Where to write the result.</source>
        <translation>결과를 저장할 위치입니다.</translation>
    </message>
    <message>
        <source>Load a newer catalog.</source>
        <translation>더 최근의 카탈로그를 로드합니다.</translation>
    </message>
    <message>
        <source>Download cuDNN %1</source>
        <extracomment>A radio button. %1 is a version.</extracomment>
        <translation>cuDNN %1 다운로드</translation>
    </message>
    <message>
        <source>From: %1</source>
        <extracomment>%1 is where the files come from: “NVIDIA”, a web address or a folder.</extracomment>
        <translation>가져올 위치: %1</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <extracomment>A button.</extracomment>
        <translation>다운로드(&amp;D)</translation>
    </message>
    <message>
        <source>Each file is checked before it is used. Nothing is installed until you have reviewed it.</source>
        <translation>각 파일은 사용하기 전에 검사합니다. 내용을 검토하기 전에는 아무것도 설치하지 않습니다.</translation>
    </message>
    <message>
        <source>Nothing has to be downloaded from NVIDIA.</source>
        <translation>NVIDIA에서 다운로드할 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Version</source>
        <extracomment>The label of a list of a framework’s or CUDA’s versions.</extracomment>
        <translation>버전</translation>
    </message>
    <message>
        <source>Download a new one</source>
        <extracomment>A radio button under the installed CUDA Toolkits.</extracomment>
        <translation>새로 다운로드</translation>
    </message>
    <message>
        <source>Use %1 instead</source>
        <extracomment>A button. %1 is a framework or CUDA, with a version.</extracomment>
        <translation>대신 %1 사용</translation>
    </message>
    <message>
        <source>Nothing on this PC changes until you have reviewed it, and gpuready’s changes can be undone.</source>
        <translation>검토하기 전에는 이 PC가 변경되지 않으며, gpuready가 변경한 내용은 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Switch the CUDA version</source>
        <translation>CUDA 버전 전환</translation>
    </message>
    <message>
        <source>CUDA stays installed. Only the Python environment was not made.</source>
        <translation>CUDA는 설치된 상태로 유지됩니다. Python 환경만 만들지 못했습니다.</translation>
    </message>
    <message>
        <source>Copy for %1</source>
        <extracomment>A button that copies commands. %1 is a shell: cmd, powershell, sh or fish.</extracomment>
        <translation>%1용 복사</translation>
    </message>
    <message>
        <source>Install or update the NVIDIA driver on Windows, then run “wsl --shutdown”. Never install a Linux driver inside WSL.</source>
        <translation>Windows에서 NVIDIA 드라이버를 설치하거나 업데이트한 다음 “wsl --shutdown”을 실행하십시오. WSL 안에는 Linux 드라이버를 설치하지 마십시오.</translation>
    </message>
    <message>
        <source>The driver was updated to %2, but %1 is still running, so no CUDA program can start.</source>
        <extracomment>%1 is the driver version that is running, %2 the version that is installed.</extracomment>
        <translation>드라이버가 %2 버전으로 업데이트되었지만 아직 %1 버전이 실행 중이어서 CUDA 프로그램을 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>Restart the PC. Nothing needs to be reinstalled.</source>
        <translation>PC를 다시 시작하십시오. 다시 설치할 필요는 없습니다.</translation>
    </message>
    <message>
        <source>%1 is disabled in Device Manager.</source>
        <extracomment>%1 is a GPU’s name.</extracomment>
        <translation>%1 장치가 장치 관리자에서 사용 안 함으로 설정되어 있습니다.</translation>
    </message>
    <message>
        <source>%1 is listed twice with different keys, so apt refuses to read any source.</source>
        <extracomment>%1 is the repository’s URL.</extracomment>
        <translation>%1 저장소가 서로 다른 키로 중복 등록되어 apt가 어떤 소스도 읽지 못합니다.</translation>
    </message>
    <message>
        <source>The temporary folder cannot be used</source>
        <translation>임시 폴더를 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>The C++ compiler is not set up in this terminal</source>
        <translation>이 터미널에는 C++ 컴파일러가 설정되어 있지 않습니다</translation>
    </message>
    <message>
        <source>Run nvcc from the “x64 Native Tools Command Prompt”.</source>
        <translation>“x64 Native Tools Command Prompt”에서 nvcc를 실행하십시오.</translation>
    </message>
    <message>
        <source>Run NVIDIA’s installer again with “Visual Studio Integration” selected, then clear CMake’s cache.</source>
        <translation>“Visual Studio Integration”을 선택하여 NVIDIA 설치 프로그램을 다시 실행한 다음 CMake 캐시를 삭제하십시오.</translation>
    </message>
    <message>
        <source>The OpenCL loader, which programs call first, is not installed.</source>
        <translation>프로그램이 가장 먼저 호출하는 OpenCL 로더가 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>On Linux, install the loader’s package. On Windows, it comes with the GPU maker’s driver.</source>
        <translation>Linux에서는 로더 패키지를 설치하십시오. Windows에서는 GPU 제조사의 드라이버에 포함되어 있습니다.</translation>
    </message>
    <message>
        <source>No driver is registered with the OpenCL loader.</source>
        <translation>OpenCL 로더에 등록된 드라이버가 없습니다.</translation>
    </message>
    <message>
        <source>An OpenCL driver is installed but not registered</source>
        <translation>OpenCL 드라이버가 설치되어 있지만 등록되지 않았습니다</translation>
    </message>
    <message>
        <source>The platform %1 loads, but lists no device.</source>
        <extracomment>%1 is the name of an OpenCL platform.</extracomment>
        <translation>%1 플랫폼은 로드되지만 장치가 하나도 없습니다.</translation>
    </message>
    <message>
        <source>OCL_ICD_VENDORS keeps the loader from finding %1.</source>
        <extracomment>%1 is a library’s file name.</extracomment>
        <translation>OCL_ICD_VENDORS 설정 때문에 로더가 %1 라이브러리를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>The GPU’s memory is nearly full</source>
        <translation>GPU 메모리가 거의 가득 찼습니다</translation>
    </message>
    <message>
        <source>Close the programs that are using the GPU, or lower the batch size.</source>
        <translation>GPU를 사용 중인 프로그램을 닫거나 배치 크기를 줄이십시오.</translation>
    </message>
    <message>
        <source>The CUDA compiler is newer than the driver</source>
        <translation>CUDA 컴파일러 버전이 드라이버가 지원하는 버전보다 높습니다</translation>
    </message>
    <message>
        <source>The driver’s nvidia_uvm module is not working</source>
        <translation>드라이버의 nvidia_uvm 모듈이 작동하지 않습니다</translation>
    </message>
    <message>
        <source>Close the programs that use the GPU and reload the module, or restart the PC.</source>
        <translation>GPU를 사용하는 프로그램을 닫고 모듈을 다시 로드하거나 PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>You have no permission to use the GPU</source>
        <translation>GPU를 사용할 권한이 없습니다</translation>
    </message>
    <message>
        <source>Secure Boot is blocking the driver</source>
        <translation>보안 부팅이 드라이버를 차단하고 있습니다</translation>
    </message>
    <message>
        <source>The kernel module is not signed with a key that this PC trusts.</source>
        <translation>커널 모듈이 이 PC가 신뢰하는 키로 서명되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Install your distribution’s signed module, or import the module’s key with mokutil. Then restart, choose “Enroll MOK” on the blue screen, and type the password that you set.</source>
        <translation>배포판의 서명된 모듈을 설치하거나 mokutil로 모듈의 키를 가져오십시오. 그런 다음 다시 시작하여 파란 화면에서 “Enroll MOK”를 선택하고 설정한 암호를 입력하십시오.</translation>
    </message>
    <message>
        <source>nvidia-smi is not on the search path</source>
        <translation>nvidia-smi가 검색 경로에 없습니다</translation>
    </message>
    <message>
        <source>Run it by its full path, or add that folder to PATH.</source>
        <translation>전체 경로로 실행하거나 이 폴더를 PATH에 추가하십시오.</translation>
    </message>
    <message>
        <source>A program is using the GPU</source>
        <translation>프로그램이 GPU를 사용하고 있습니다</translation>
    </message>
    <message>
        <source>nvidia_uvm cannot be reloaded while it is in use.</source>
        <translation>사용 중인 nvidia_uvm 모듈은 다시 로드할 수 없습니다.</translation>
    </message>
    <message>
        <source>This cannot be fixed automatically</source>
        <translation>자동으로 해결할 수 없습니다</translation>
    </message>
    <message>
        <source>Follow the steps given with the problem.</source>
        <translation>문제와 함께 표시된 해결 단계를 따르십시오.</translation>
    </message>
    <message>
        <source>There is nothing left to change</source>
        <translation>더 이상 변경할 항목이 없습니다</translation>
    </message>
    <message>
        <source>Open a new terminal, then check again.</source>
        <translation>새 터미널을 연 다음 다시 점검하십시오.</translation>
    </message>
    <message>
        <source>Only this terminal has the wrong setting</source>
        <translation>이 터미널에서만 설정이 잘못되어 있습니다</translation>
    </message>
    <message>
        <source>A package manager owns this file</source>
        <translation>패키지 관리자가 관리하는 파일입니다</translation>
    </message>
    <message>
        <source>Another fix changes the same thing</source>
        <translation>같은 항목을 변경하는 다른 해결 작업이 있습니다</translation>
    </message>
    <message>
        <source>Apply that fix, then check again.</source>
        <translation>그 해결 작업을 적용한 다음 다시 점검하십시오.</translation>
    </message>
    <message>
        <source>This cannot be changed safely</source>
        <translation>안전하게 변경할 수 없습니다</translation>
    </message>
    <message>
        <source>The two files are not the same</source>
        <translation>두 파일의 내용이 다릅니다</translation>
    </message>
    <message>
        <source>Replacing %1 with a link to %2 would lose its contents.</source>
        <extracomment>%1 and %2 are files. The contents of %1 would be lost.</extracomment>
        <translation>%1 파일을 %2에 대한 링크로 바꾸면 원래 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Install cuDNN again from its archive.</source>
        <translation>압축 파일에서 cuDNN을 다시 설치하십시오.</translation>
    </message>
    <message>
        <source>%1 must be changed in your own settings.</source>
        <extracomment>%1 is the name of an environment variable.</extracomment>
        <translation>%1 변수는 사용자 설정에서 변경해야 합니다.</translation>
    </message>
    <message>
        <source>Choose “Only me” (--scope user), without sudo.</source>
        <translation>sudo 없이 “현재 사용자”(--scope user)를 선택하십시오.</translation>
    </message>
    <message>
        <source>Log out, then log in again</source>
        <translation>로그아웃한 다음 다시 로그인하십시오</translation>
    </message>
    <message>
        <source>The GPU is newer than the framework’s build</source>
        <translation>프레임워크 빌드에서 아직 지원하지 않는 GPU입니다</translation>
    </message>
    <message>
        <source>The framework lists the GPU, then fails at its first calculation.</source>
        <translation>프레임워크가 GPU를 인식하지만 첫 계산에서 실패합니다.</translation>
    </message>
    <message>
        <source>Install a build of the framework for a newer CUDA; the RTX 50 series needs 12.8 or later.</source>
        <translation>상위 버전의 CUDA용 프레임워크 빌드를 설치하십시오. RTX 50 시리즈에는 12.8 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>The GPU is newer than the CUDA Toolkit</source>
        <translation>CUDA Toolkit에서 아직 지원하지 않는 GPU입니다</translation>
    </message>
    <message>
        <source>Code cannot be compiled for this GPU.</source>
        <translation>이 GPU용으로 코드를 컴파일할 수 없습니다.</translation>
    </message>
    <message>
        <source>The PC has no NVIDIA GPU</source>
        <translation>PC에 NVIDIA GPU가 없습니다</translation>
    </message>
    <message>
        <source>CUDA cannot run, since it works only on NVIDIA GPUs.</source>
        <translation>CUDA는 NVIDIA GPU에서만 작동하므로 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>Open Device Manager, and look under “Display adapters” for an NVIDIA GPU.</source>
        <translation>장치 관리자를 열고 “디스플레이 어댑터”에 NVIDIA GPU가 있는지 확인하십시오.</translation>
    </message>
    <message>
        <source>Run “lspci”, and look for an NVIDIA GPU.</source>
        <translation>“lspci” 명령을 실행하여 NVIDIA GPU가 있는지 확인하십시오.</translation>
    </message>
    <message>
        <source>The GPU is too old for this software</source>
        <translation>GPU가 오래되어 이 소프트웨어에서 지원되지 않습니다</translation>
    </message>
    <message>
        <source>Pin that version, so that an update does not replace it.</source>
        <translation>업데이트로 바뀌지 않도록 그 버전을 고정하십시오.</translation>
    </message>
    <message>
        <source>The GPU’s memory is full</source>
        <translation>GPU 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>Lower the batch size, or use a smaller model.</source>
        <translation>배치 크기를 줄이거나 더 작은 모델을 사용하십시오.</translation>
    </message>
    <message>
        <source>For TensorFlow, set the variable TF_FORCE_GPU_ALLOW_GROWTH to true.</source>
        <translation>TensorFlow에서는 TF_FORCE_GPU_ALLOW_GROWTH 환경 변수를 true로 설정하십시오.</translation>
    </message>
    <message>
        <source>Programs built for a newer CUDA cannot start.</source>
        <translation>상위 버전의 CUDA용으로 빌드된 프로그램을 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>If the driver cannot be updated, use a build of your program for an older CUDA.</source>
        <translation>드라이버를 업데이트할 수 없으면 이전 CUDA용으로 빌드된 프로그램을 사용하십시오.</translation>
    </message>
    <message>
        <source>If that does not help, remove all but one NVIDIA driver, and restart again.</source>
        <translation>해결되지 않으면 NVIDIA 드라이버를 하나만 남기고 제거한 후 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>Do not remove the driver before trying a restart: after an update, that is usually enough.</source>
        <translation>다시 시작해 보기 전에 드라이버를 제거하지 마십시오. 업데이트 후에는 대개 다시 시작하기만 하면 됩니다.</translation>
    </message>
    <message>
        <source>Programs that compile GPU code as they run fail or slow down.</source>
        <translation>실행 중에 GPU 코드를 컴파일하는 프로그램이 실패하거나 느려집니다.</translation>
    </message>
    <message>
        <source>If the other driver still loads, blacklist nouveau and nova_core, and rebuild the boot image.</source>
        <translation>그래도 다른 드라이버가 로드되면 nouveau와 nova_core를 블랙리스트에 추가하고 부팅 이미지를 다시 만드십시오.</translation>
    </message>
    <message>
        <source>The driver’s memory module is not working</source>
        <translation>드라이버의 메모리 관리 모듈이 작동하지 않습니다</translation>
    </message>
    <message>
        <source>CUDA reports an unknown error, often after sleep, while nvidia-smi looks normal.</source>
        <translation>nvidia-smi는 정상으로 보이지만 CUDA에서 알 수 없는 오류가 발생하며, 절전 후에 흔합니다.</translation>
    </message>
    <message>
        <source>Save your work, and close the programs that use the GPU.</source>
        <translation>작업을 저장하고 GPU를 사용하는 프로그램을 닫으십시오.</translation>
    </message>
    <message>
        <source>Reload the nvidia_uvm module with “gpuready fix”, or restart the PC.</source>
        <translation>“gpuready fix” 명령으로 nvidia_uvm 모듈을 다시 로드하거나 PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>Install the kernel headers for the version that “uname -r” shows.</source>
        <translation>“uname -r” 명령에 표시되는 버전의 커널 헤더를 설치하십시오.</translation>
    </message>
    <message>
        <source>Run “sudo dkms autoinstall”, and restart the PC.</source>
        <translation>“sudo dkms autoinstall” 명령을 실행하고 PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>If the build fails, choose the previous kernel in the boot menu.</source>
        <translation>빌드에 실패하면 부팅 메뉴에서 이전 커널을 선택하십시오.</translation>
    </message>
    <message>
        <source>Do not run NVIDIA’s own installer over a packaged driver: the two overwrite each other.</source>
        <translation>패키지로 설치한 드라이버 위에 NVIDIA 설치 프로그램을 실행하지 마십시오. 서로 파일을 덮어씁니다.</translation>
    </message>
    <message>
        <source>Programs in WSL cannot find the driver’s library</source>
        <translation>WSL의 프로그램에서 드라이버 라이브러리를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>The driver’s kernel module is the wrong type for the GPU</source>
        <translation>드라이버의 커널 모듈 종류가 GPU와 호환되지 않습니다</translation>
    </message>
    <message>
        <source>Install the other type of the same driver: open for the RTX 50 series, proprietary for the GTX 10 series and older.</source>
        <translation>같은 드라이버의 다른 종류를 설치하십시오. RTX 50 시리즈에는 오픈 모듈, GTX 10 시리즈 이하에는 독점 모듈이 필요합니다.</translation>
    </message>
    <message>
        <source>Secure Boot blocks the NVIDIA driver</source>
        <translation>보안 부팅이 NVIDIA 드라이버를 차단하고 있습니다</translation>
    </message>
    <message>
        <source>Print or photograph these steps, since you cannot read them while the PC starts.</source>
        <translation>PC가 시작되는 동안에는 읽을 수 없으므로 이 단계들을 인쇄하거나 촬영하십시오.</translation>
    </message>
    <message>
        <source>Install your distribution’s signed driver, or register the driver’s key with “sudo mokutil --import” and choose a password.</source>
        <translation>배포판의 서명된 드라이버를 설치하거나 “sudo mokutil --import” 명령으로 드라이버 키를 등록하고 암호를 정하십시오.</translation>
    </message>
    <message>
        <source>If a blue screen offers “Enroll MOK”, choose it, then “Continue” and “Yes”, and type that password.</source>
        <translation>파란 화면에 “Enroll MOK”가 나타나면 선택하고 “Continue”, “Yes” 순으로 진행한 후 그 암호를 입력하십시오.</translation>
    </message>
    <message>
        <source>Do not copy the driver’s library from another PC: it works only with the rest of its driver.</source>
        <translation>다른 PC에서 드라이버 라이브러리를 복사하지 마십시오. 드라이버 전체가 있어야만 작동합니다.</translation>
    </message>
    <message>
        <source>The nvidia-smi command is not on the search path</source>
        <translation>nvidia-smi 명령이 검색 경로에 없습니다</translation>
    </message>
    <message>
        <source>A Linux driver is installed inside WSL</source>
        <translation>WSL 안에 Linux용 드라이버가 설치되어 있습니다</translation>
    </message>
    <message>
        <source>Some programs in WSL find no GPU.</source>
        <translation>WSL의 일부 프로그램이 GPU를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>In Windows, run “wsl --shutdown”, then open WSL again.</source>
        <translation>Windows에서 “wsl --shutdown” 명령을 실행한 다음 WSL을 다시 여십시오.</translation>
    </message>
    <message>
        <source>Builds use a CUDA version that you did not intend, and may fail.</source>
        <translation>의도하지 않은 버전의 CUDA로 빌드되어 실패할 수 있습니다.</translation>
    </message>
    <message>
        <source>Do not remove the framework’s version check: mismatched code may build, and then crash.</source>
        <translation>프레임워크의 버전 검사를 제거하지 마십시오. 빌드되더라도 실행 중에 비정상 종료될 수 있습니다.</translation>
    </message>
    <message>
        <source>Lower your program’s number of workers, such as num_workers in PyTorch.</source>
        <translation>PyTorch의 num_workers 등 프로그램의 워커 수를 줄이십시오.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit is not on the search path</source>
        <translation>CUDA Toolkit이 검색 경로에 없습니다</translation>
    </message>
    <message>
        <source>Terminals and build tools cannot find nvcc or CUDA’s libraries.</source>
        <translation>터미널과 빌드 도구에서 nvcc나 CUDA 라이브러리를 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>The framework fails on import, or rejects the cuDNN that it finds.</source>
        <translation>프레임워크 import에 실패하거나, 발견된 cuDNN이 거부됩니다.</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES hides the GPU</source>
        <translation>CUDA_VISIBLE_DEVICES 설정 때문에 GPU가 인식되지 않습니다</translation>
    </message>
    <message>
        <source>Programs find no GPU, though nvidia-smi lists one.</source>
        <translation>nvidia-smi에는 표시되지만 프로그램은 GPU를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>Remove the variable, or set it to 0 for the first GPU.</source>
        <translation>이 환경 변수를 제거하거나 첫 번째 GPU를 뜻하는 0으로 설정하십시오.</translation>
    </message>
    <message>
        <source>32-bit and 64-bit files are mixed</source>
        <translation>32비트 파일과 64비트 파일이 섞여 있습니다</translation>
    </message>
    <message>
        <source>A library fails to load, or the compiler crashes.</source>
        <translation>라이브러리를 로드하지 못하거나 컴파일러가 비정상 종료됩니다.</translation>
    </message>
    <message>
        <source>Use 64-bit Python, and build from the “x64 Native Tools Command Prompt”.</source>
        <translation>64비트 Python을 사용하고 “x64 Native Tools Command Prompt”에서 빌드하십시오.</translation>
    </message>
    <message>
        <source>Do not copy libraries between the 32-bit and 64-bit system folders: that breaks other programs.</source>
        <translation>32비트와 64비트 시스템 폴더 사이에서 라이브러리를 복사하지 마십시오. 다른 프로그램이 작동하지 않게 됩니다.</translation>
    </message>
    <message>
        <source>Build tools look for nvcc in a place that does not exist.</source>
        <translation>빌드 도구가 nvcc를 존재하지 않는 위치에서 찾으려고 합니다.</translation>
    </message>
    <message>
        <source>A folder’s name has characters that the compiler cannot read</source>
        <translation>폴더 이름에 컴파일러가 처리할 수 없는 문자가 있습니다</translation>
    </message>
    <message>
        <source>Compiling GPU code fails, often because of a Japanese or Korean user name.</source>
        <translation>GPU 코드 컴파일에 실패하며, 한국어나 일본어 사용자 이름이 흔한 원인입니다.</translation>
    </message>
    <message>
        <source>Do not rename your user folder or change the system locale: both break other programs.</source>
        <translation>사용자 폴더 이름이나 시스템 로캘을 변경하지 마십시오. 둘 다 다른 프로그램에 문제를 일으킵니다.</translation>
    </message>
    <message>
        <source>The Path variable was cut short by setx</source>
        <translation>setx 명령으로 Path 변수가 잘렸습니다</translation>
    </message>
    <message>
        <source>Programs whose entries were lost are no longer found.</source>
        <translation>항목이 사라진 프로그램을 더 이상 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>Do not run setx again: it cuts the value to 1,024 characters every time.</source>
        <translation>setx 명령을 다시 실행하지 마십시오. 매번 값이 1,024자로 잘립니다.</translation>
    </message>
    <message>
        <source>Do not use -allow-unsupported-compiler or edit NVIDIA’s header: the build then fails with more confusing errors.</source>
        <translation>-allow-unsupported-compiler 옵션을 쓰거나 NVIDIA 헤더를 편집하지 마십시오. 더 알기 어려운 오류로 빌드가 실패합니다.</translation>
    </message>
    <message>
        <source>CMake finds no CUDA toolset, and CUDA projects do not load.</source>
        <translation>CMake가 CUDA 도구 집합을 찾지 못하고 CUDA 프로젝트도 로드되지 않습니다.</translation>
    </message>
    <message>
        <source>Delete your project’s CMakeCache.txt, and reopen Visual Studio.</source>
        <translation>프로젝트의 CMakeCache.txt 파일을 삭제하고 Visual Studio를 다시 여십시오.</translation>
    </message>
    <message>
        <source>GCC is too new for this CUDA Toolkit</source>
        <translation>GCC 버전이 너무 높아 이 CUDA Toolkit에서 지원되지 않습니다</translation>
    </message>
    <message>
        <source>Do not change the system’s default GCC: the driver’s kernel module is built with it.</source>
        <translation>시스템 기본 GCC를 변경하지 마십시오. 드라이버의 커널 모듈을 빌드하는 데 사용됩니다.</translation>
    </message>
    <message>
        <source>The compiler reads CUDA’s headers in the wrong encoding</source>
        <translation>컴파일러가 CUDA 헤더를 잘못된 인코딩으로 읽고 있습니다</translation>
    </message>
    <message>
        <source>The warnings are mostly harmless, but they can hide a real error.</source>
        <translation>경고는 대부분 무해하지만 실제 오류가 경고에 묻힐 수 있습니다.</translation>
    </message>
    <message>
        <source>Build again, and read the first error that remains.</source>
        <translation>다시 빌드하고 남은 첫 번째 오류를 확인하십시오.</translation>
    </message>
    <message>
        <source>Microsoft’s C++ compiler cannot be found</source>
        <translation>Microsoft C++ 컴파일러를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>Open the “x64 Native Tools Command Prompt” from the Start menu, and build there.</source>
        <translation>시작 메뉴에서 “x64 Native Tools Command Prompt”를 열고 그 창에서 빌드하십시오.</translation>
    </message>
    <message>
        <source>The framework is a build for the CPU only</source>
        <translation>프레임워크가 CPU 전용 빌드입니다</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is missing</source>
        <translation>Visual C++ 런타임이 없습니다</translation>
    </message>
    <message>
        <source>Install the x64 “Microsoft Visual C++ Redistributable” from Microsoft’s site.</source>
        <translation>Microsoft 사이트에서 x64용 “Microsoft Visual C++ 재배포 가능 패키지”를 설치하십시오.</translation>
    </message>
    <message>
        <source>Python does not look for CUDA’s DLLs on Path</source>
        <translation>Python은 Path에서 CUDA DLL을 찾지 않습니다</translation>
    </message>
    <message>
        <source>Importing a module that uses CUDA fails with “DLL load failed”.</source>
        <translation>CUDA를 사용하는 모듈을 import할 때 “DLL load failed” 오류가 발생합니다.</translation>
    </message>
    <message>
        <source>Run “gpuready fix”, or call os.add_dll_directory for the CUDA and cuDNN folders before the import.</source>
        <translation>“gpuready fix” 명령을 실행하거나 import 전에 os.add_dll_directory 함수로 CUDA 및 cuDNN 폴더를 추가하십시오.</translation>
    </message>
    <message>
        <source>Restart Python, or the notebook’s kernel.</source>
        <translation>Python 또는 노트북 커널을 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>TensorFlow 2.11 and later cannot use CUDA on Windows itself</source>
        <translation>TensorFlow 2.11 이상은 Windows에서 직접 CUDA를 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>TensorFlow lists no GPU, and runs on the CPU.</source>
        <translation>TensorFlow가 GPU를 인식하지 못하고 CPU로 실행됩니다.</translation>
    </message>
    <message>
        <source>For a current TensorFlow, run “wsl --install”, and install TensorFlow inside WSL 2.</source>
        <translation>최신 TensorFlow를 사용하려면 “wsl --install” 명령을 실행하고 WSL 2 안에 TensorFlow를 설치하십시오.</translation>
    </message>
    <message>
        <source>No OpenCL driver is registered</source>
        <translation>등록된 OpenCL 드라이버가 없습니다</translation>
    </message>
    <message>
        <source>Programs print a warning, or fail when they need a newer OpenCL function.</source>
        <translation>경고가 표시되거나, 새 OpenCL 함수가 필요할 때 프로그램이 실패합니다.</translation>
    </message>
    <message>
        <source>ROCm no longer supports this AMD GPU</source>
        <translation>ROCm이 이 AMD GPU를 더 이상 지원하지 않습니다</translation>
    </message>
    <message>
        <source>With ROCm 5, set the variable ROC_ENABLE_PRE_VEGA to 1; AMD does not support this, but it often works.</source>
        <translation>ROCm 5에서는 ROC_ENABLE_PRE_VEGA 환경 변수를 1로 설정하십시오. AMD가 지원하지는 않지만 작동하는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Otherwise use an earlier ROCm, or Mesa’s OpenCL.</source>
        <translation>그 밖의 경우에는 이전 ROCm이나 Mesa의 OpenCL을 사용하십시오.</translation>
    </message>
    <message>
        <source>That maker’s devices are missing from OpenCL, often with no error.</source>
        <translation>그 제조사의 장치가 OpenCL에 나타나지 않으며 오류가 표시되지 않는 경우도 많습니다.</translation>
    </message>
    <message>
        <source>Programs that pick it crash, or find no device.</source>
        <translation>이 플랫폼을 선택한 프로그램은 비정상 종료되거나 장치를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>In your program’s settings, choose the platform of the GPU’s maker.</source>
        <translation>프로그램 설정에서 GPU 제조사의 플랫폼을 선택하십시오.</translation>
    </message>
    <message>
        <source>If nothing needs it, uninstall Microsoft’s OpenCL “Compatibility Pack” under “Apps” in Settings.</source>
        <translation>필요 없으면 “설정”의 “앱”에서 이름에 “OpenCL”이 들어간 Microsoft 호환 기능 팩을 제거하십시오.</translation>
    </message>
    <message>
        <source>If nothing needs it, remove the extra platform’s package, such as mesa-opencl-icd.</source>
        <translation>사용하는 프로그램이 없으면 mesa-opencl-icd 등 불필요한 플랫폼의 패키지를 제거하십시오.</translation>
    </message>
    <message>
        <source>The CUDA version that the program needs is missing</source>
        <translation>프로그램에 필요한 버전의 CUDA가 없습니다</translation>
    </message>
    <message>
        <source>The program does not start, or falls back to the CPU.</source>
        <translation>프로그램이 시작되지 않거나 CPU로 실행됩니다.</translation>
    </message>
    <message>
        <source>Keep any other CUDA version: several can be installed side by side.</source>
        <translation>다른 버전의 CUDA는 그대로 두십시오. 여러 버전을 함께 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>TensorFlow and JAX fail when training starts.</source>
        <translation>TensorFlow와 JAX가 학습을 시작할 때 실패합니다.</translation>
    </message>
    <message>
        <source>If only the CUDA runtime is installed, add the compiler component, cuda-nvcc.</source>
        <translation>CUDA 런타임만 설치되어 있으면 컴파일러 구성 요소인 cuda-nvcc를 추가하십시오.</translation>
    </message>
    <message>
        <source>Install NVIDIA’s cuda-keyring package.</source>
        <translation>NVIDIA의 cuda-keyring 패키지를 설치하십시오.</translation>
    </message>
    <message>
        <source>Remove the repository’s other entries from /etc/apt/sources.list and /etc/apt/sources.list.d.</source>
        <translation>/etc/apt/sources.list 및 /etc/apt/sources.list.d에서 같은 저장소의 다른 항목을 제거하십시오.</translation>
    </message>
    <message>
        <source>Run “sudo apt update”.</source>
        <translation>“sudo apt update” 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>Do not allow unauthenticated packages: apt could then no longer detect tampering.</source>
        <translation>인증되지 않은 패키지를 허용하지 마십시오. apt가 변조를 감지할 수 없게 됩니다.</translation>
    </message>
    <message>
        <source>Close Visual Studio, run the installer again, and choose “Custom (Advanced)”.</source>
        <translation>Visual Studio를 닫고 설치 프로그램을 다시 실행한 후 “사용자 정의 설치(고급)”를 선택하십시오.</translation>
    </message>
    <message>
        <source>Run “Check this PC” to see whether anything that you need is missing.</source>
        <translation>“이 PC 점검”을 실행하여 필요한 항목이 빠지지 않았는지 확인하십시오.</translation>
    </message>
    <message>
        <source>cuDNN is installed where programs do not look</source>
        <translation>cuDNN이 검색 대상이 아닌 위치에 설치되어 있습니다</translation>
    </message>
    <message>
        <source>cuDNN cannot find zlibwapi.dll</source>
        <translation>cuDNN에 필요한 zlibwapi.dll을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>The cuDNN that loads is not the version that the program needs</source>
        <translation>로드되는 cuDNN이 프로그램에 필요한 버전이 아닙니다</translation>
    </message>
    <message>
        <source>The cuDNN that the program needs is not installed</source>
        <translation>프로그램에 필요한 cuDNN이 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>cuDNN’s links were lost in copying</source>
        <translation>복사하는 과정에서 cuDNN의 링크가 손실되었습니다</translation>
    </message>
    <message>
        <source>When you copy cuDNN by hand, use “cp -P”, which keeps links.</source>
        <translation>cuDNN을 직접 복사할 때는 링크를 유지하는 “cp -P” 명령을 사용하십시오.</translation>
    </message>
    <message>
        <source>Programs crash, or report a missing function.</source>
        <translation>프로그램이 비정상 종료되거나 함수를 찾을 수 없다는 오류가 표시됩니다.</translation>
    </message>
    <message>
        <source>If cuDNN comes from a package manager, pin the build for your CUDA version.</source>
        <translation>패키지 관리자로 cuDNN을 설치했다면 사용 중인 CUDA용 빌드로 고정하십시오.</translation>
    </message>
    <message>
        <source>Programs and builds fail as if cuDNN were missing.</source>
        <translation>cuDNN이 없는 것처럼 프로그램과 빌드가 실패합니다.</translation>
    </message>
    <message>
        <source>Do not make the files writable by everyone: anyone could then replace code that you run.</source>
        <translation>모든 사용자가 파일에 쓸 수 있게 하지 마십시오. 실행하는 코드를 누구나 바꿀 수 있게 됩니다.</translation>
    </message>
    <message>
        <source>The archive’s name does not match its type</source>
        <translation>압축 파일의 이름이 실제 형식과 다릅니다</translation>
    </message>
    <message>
        <source>A library file is cut short</source>
        <translation>라이브러리 파일이 중간에 잘려 있습니다</translation>
    </message>
    <message>
        <source>Programs cannot load it or link to it.</source>
        <translation>이 파일을 로드하거나 링크할 수 없습니다.</translation>
    </message>
    <message>
        <source>Make sure that the disk has enough free space.</source>
        <translation>디스크에 여유 공간이 충분한지 확인하십시오.</translation>
    </message>
    <message>
        <source>Download the package that the file belongs to again, and reinstall it.</source>
        <translation>이 파일이 들어 있는 패키지를 다시 다운로드하여 설치하십시오.</translation>
    </message>
    <message>
        <source>Download the newest driver for your GPU from nvidia.com/drivers, and run it.</source>
        <translation>nvidia.com/drivers에서 사용 중인 GPU용 최신 드라이버를 다운로드하여 실행하십시오.</translation>
    </message>
    <message>
        <source>Install the newest NVIDIA driver package that your distribution offers for your GPU.</source>
        <translation>배포판에서 사용 중인 GPU용으로 제공하는 최신 NVIDIA 드라이버 패키지를 설치하십시오.</translation>
    </message>
    <message>
        <source>Search the Start menu for “Edit the system environment variables”, open it, and choose “Environment Variables”.</source>
        <translation>시작 메뉴에서 “시스템 환경 변수 편집”을 검색하여 열고 “환경 변수”를 선택하십시오.</translation>
    </message>
    <message>
        <source>Open ~/.bashrc and ~/.profile in a text editor.</source>
        <translation>~/.bashrc 및 ~/.profile 파일을 텍스트 편집기로 여십시오.</translation>
    </message>
    <message>
        <source>Choose “Fix” in “Check this PC”, or run “gpuready fix”.</source>
        <translation>“이 PC 점검”에서 “해결”을 선택하거나 “gpuready fix” 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>Restart the PC.</source>
        <translation>PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>Log out, then log in again.</source>
        <translation>로그아웃한 다음 다시 로그인하십시오.</translation>
    </message>
    <message>
        <source>No CUDA program can use the GPU.</source>
        <translation>어떤 CUDA 프로그램도 GPU를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Deep-learning programs stop, or fall back to the CPU.</source>
        <translation>딥러닝 프로그램이 중지되거나 CPU로 실행됩니다.</translation>
    </message>
    <message>
        <source>The GPU works only for root.</source>
        <translation>GPU를 root로만 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>Do not run as root or open the devices to everyone: both weaken the PC’s security.</source>
        <translation>root로 실행하거나 장치를 모든 사용자에게 개방하지 마십시오. 둘 다 PC의 보안을 약화시킵니다.</translation>
    </message>
    <message>
        <source>Do not rename or link another version’s library: it may load, and then crash or give wrong results.</source>
        <translation>다른 버전의 라이브러리 이름을 바꾸거나 링크를 만들어 대신 사용하지 마십시오. 로드되더라도 비정상 종료되거나 잘못된 결과가 나올 수 있습니다.</translation>
    </message>
    <message>
        <source>Fix problems: %1</source>
        <extracomment>The name of a change. %1 is a list of problem numbers.</extracomment>
        <translation>문제 해결: %1</translation>
    </message>
    <message>
        <source>Loader cache</source>
        <extracomment>Where a library was found: the Linux loader’s cache (ldconfig).</extracomment>
        <translation>로더 캐시</translation>
    </message>
    <message>
        <source>Default folder</source>
        <extracomment>Where a library was found: a folder that Linux always searches.</extracomment>
        <translation>기본 폴더</translation>
    </message>
    <message>
        <source>Program’s folder</source>
        <extracomment>Where a library was found.</extracomment>
        <translation>프로그램 폴더</translation>
    </message>
    <message>
        <source>Added by Python</source>
        <extracomment>Where a library was found: in a folder that Python adds to the search.</extracomment>
        <translation>Python에서 추가</translation>
    </message>
    <message>
        <source>Windows folder</source>
        <extracomment>Where a library was found: a Windows system folder.</extracomment>
        <translation>Windows 폴더</translation>
    </message>
    <message>
        <source>System Path</source>
        <extracomment>Where a library was found: the Path variable for all users.</extracomment>
        <translation>시스템 Path</translation>
    </message>
    <message>
        <source>User Path</source>
        <extracomment>Where a library was found: the user’s own Path variable.</extracomment>
        <translation>사용자 Path</translation>
    </message>
    <message>
        <source>This terminal’s Path</source>
        <extracomment>Where a library was found: the Path variable of the open terminal.</extracomment>
        <translation>이 터미널의 Path</translation>
    </message>
    <message>
        <source>Python package</source>
        <extracomment>Where a library was found: inside a pip package.</extracomment>
        <translation>Python 패키지</translation>
    </message>
    <message>
        <source>Skipped as unusable</source>
        <extracomment>Said of a library file that the loader passes over.</extracomment>
        <translation>사용할 수 없어 제외</translation>
    </message>
    <message>
        <source>Not on the search path</source>
        <translation>검색 경로에 없음</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <comment>a library</comment>
        <extracomment>A problem’s title. %1 is the name of a cuDNN library, usually a file name.</extracomment>
        <translation>%1 라이브러리가 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>cuDNN’s links are lost</source>
        <translation>cuDNN의 링크가 손실되었습니다</translation>
    </message>
    <message>
        <source>Ordinary users cannot read cuDNN</source>
        <translation>일반 사용자가 cuDNN을 읽을 수 없습니다</translation>
    </message>
    <message>
        <source>Programs in WSL cannot find %1</source>
        <extracomment>A problem’s title. %1 is a file name: libcuda.so or libcuda.so.1.</extracomment>
        <translation>WSL의 프로그램에서 %1 파일을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>%1 of the Visual C++ runtime is missing</source>
        <extracomment>%1 is a DLL’s file name.</extracomment>
        <translation>Visual C++ 런타임의 %1 파일이 없습니다</translation>
    </message>
    <message>
        <source>Python %1 does not look for DLLs on Path</source>
        <extracomment>%1 is a Python version.</extracomment>
        <translation>Python %1의 DLL 검색에는 Path가 사용되지 않습니다</translation>
    </message>
    <message>
        <source>An older OpenCL loader is found first</source>
        <translation>오래된 OpenCL 로더가 먼저 발견됩니다</translation>
    </message>
    <message>
        <source>%1 is loaded instead of %2. Programs warn about version information, or stop if they need a newer function.</source>
        <extracomment>%1 is the path of the older loader, %2 that of the system loader.</extracomment>
        <translation>%2 대신 %1 파일이 로드됩니다. 버전 정보 경고가 표시되거나, 새 함수가 필요하면 프로그램이 중지됩니다.</translation>
    </message>
    <message>
        <source>%1 is really a %2 archive, which other programs may refuse to open.</source>
        <extracomment>%1 is a file name, %2 an archive format such as zip.</extracomment>
        <translation>%1 파일은 실제로는 %2 형식의 압축 파일이며 다른 프로그램에서는 열리지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Install it as it is. There is no need to download it again.</source>
        <translation>그대로 설치하십시오. 다시 다운로드할 필요는 없습니다.</translation>
    </message>
    <message>
        <source>What to avoid</source>
        <extracomment>A heading over attempts that do harm or do not help.</extracomment>
        <translation>피해야 할 방법</translation>
    </message>
    <message>
        <source>Seen on this PC</source>
        <translation>이 PC에서 확인됨</translation>
    </message>
    <message>
        <source>Likely</source>
        <extracomment>A tag on a probable cause of an error, not confirmed on this PC.</extracomment>
        <translation>가능성 높음</translation>
    </message>
    <message>
        <source>Try the whole log, or check this PC instead.</source>
        <translation>로그 전체로 시도하거나 이 PC 점검을 실행하십시오.</translation>
    </message>
    <message>
        <source>In the Python environment %1</source>
        <extracomment>%1 is the path of a Python interpreter.</extracomment>
        <translation>Python 환경: %1</translation>
    </message>
    <message>
        <source>permissions</source>
        <extracomment>A remark in the list of changes: a file’s permissions are changed.</extracomment>
        <translation>사용 권한</translation>
    </message>
    <message>
        <source>these folders are no longer searched</source>
        <translation>이 폴더는 더 이상 검색되지 않습니다</translation>
    </message>
    <message>
        <source>Reload</source>
        <extracomment>An action in the list of changes, before a Linux kernel module.</extracomment>
        <translation>다시 로드</translation>
    </message>
    <message>
        <source>kernel module</source>
        <extracomment>A remark in the list of changes: the item is a Linux kernel module.</extracomment>
        <translation>커널 모듈</translation>
    </message>
    <message>
        <source>NVIDIA’s apt repository cannot be used</source>
        <translation>NVIDIA apt 저장소를 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>apt lacks the current signing key for %1, so updates and installs fail.</source>
        <extracomment>%1 is the repository’s URL.</extracomment>
        <translation>apt에 %1 저장소의 현재 서명 키가 없어 업데이트와 설치에 실패합니다.</translation>
    </message>
    <message>
        <source>Keep a single entry: the one from NVIDIA’s cuda-keyring package.</source>
        <translation>NVIDIA cuda-keyring 패키지가 제공하는 항목 하나만 남기십시오.</translation>
    </message>
    <message>
        <source>Only %1 MiB more can be reserved. Loading CUDA’s DLLs can then fail with error 1455.</source>
        <extracomment>%1 is an amount of memory, as a number.</extracomment>
        <translation>추가로 확보할 수 있는 메모리가 %1 MiB뿐입니다. CUDA DLL을 로드할 때 오류 1455가 발생할 수 있습니다.</translation>
    </message>
    <message>
        <source>Let Windows manage the paging file on a drive with free space, or use fewer worker processes.</source>
        <translation>여유 공간이 있는 드라이브에서 Windows가 페이징 파일을 자동으로 관리하게 하거나 워커 프로세스 수를 줄이십시오.</translation>
    </message>
    <message>
        <source>A path has characters that CUDA’s compilers cannot read</source>
        <translation>경로에 CUDA 컴파일러가 처리할 수 없는 문자가 있습니다</translation>
    </message>
    <message>
        <source>The Path variable has been cut short</source>
        <translation>Path 환경 변수가 중간에 잘렸습니다</translation>
    </message>
    <message>
        <source>GCC is too new for this CUDA</source>
        <translation>GCC 버전이 너무 높아 이 CUDA에서 지원되지 않습니다</translation>
    </message>
    <message>
        <source>The compiler may warn about CUDA’s headers</source>
        <translation>컴파일러가 CUDA 헤더에 대해 경고할 수 있습니다</translation>
    </message>
    <message>
        <source>Visual Studio’s C++ compiler is not installed</source>
        <translation>Visual Studio C++ 컴파일러가 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>Install Visual Studio or its Build Tools, with “Desktop development with C++”.</source>
        <translation>“C++를 사용한 데스크톱 개발”을 선택하여 Visual Studio 또는 Build Tools를 설치하십시오.</translation>
    </message>
    <message>
        <source>ROCm no longer supports this GPU</source>
        <translation>ROCm은 이 GPU를 더 이상 지원하지 않습니다</translation>
    </message>
    <message>
        <source>Use Mesa’s OpenCL. Before ROCm 7, ROC_ENABLE_PRE_VEGA=1 may also work, though AMD does not support it.</source>
        <translation>Mesa의 OpenCL을 사용하십시오. ROCm 7 미만에서는 ROC_ENABLE_PRE_VEGA=1 설정으로 작동할 수도 있지만 AMD가 지원하는 방법은 아닙니다.</translation>
    </message>
    <message>
        <source>OpenCL has no permission to use the GPU</source>
        <translation>OpenCL에서 GPU를 사용할 권한이 없습니다</translation>
    </message>
    <message>
        <source>An OpenCL registration is broken</source>
        <translation>OpenCL 등록 정보가 손상되었습니다</translation>
    </message>
    <message>
        <source>There is nothing to fix.</source>
        <translation>해결할 문제가 없습니다.</translation>
    </message>
    <message>
        <source>Review the fix</source>
        <extracomment>A page’s title, over the changes that a fix will make.</extracomment>
        <translation>해결 내용 검토</translation>
    </message>
    <message>
        <source>&amp;Fix</source>
        <extracomment>A button. Applies the fix.</extracomment>
        <translation>해결(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Explain an error…</source>
        <extracomment>A button.</extracomment>
        <translation>오류 분석(&amp;E)...</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <extracomment>A page’s title.</extracomment>
        <translation>오류 분석</translation>
    </message>
    <message>
        <source>Paste an error message or a whole log. It stays on this PC.</source>
        <translation>오류 메시지나 로그 전체를 붙여 넣으십시오. 외부로 전송되지 않습니다.</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <extracomment>A status while waiting.</extracomment>
        <translation>로그를 읽는 중…</translation>
    </message>
    <message>
        <source>&amp;Open a log…</source>
        <extracomment>A button. Opens a log file.</extracomment>
        <translation>로그 열기(&amp;O)...</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <extracomment>A button. Finds the causes of the pasted error.</extracomment>
        <translation>분석(&amp;E)</translation>
    </message>
    <message>
        <source>Fix all…</source>
        <extracomment>A button. Fixes all the problems that gpuready can fix.</extracomment>
        <translation>모두 해결...</translation>
    </message>
    <message>
        <source>What to do</source>
        <extracomment>A heading over the advice for a problem.</extracomment>
        <translation>해결 방법</translation>
    </message>
    <message>
        <source>Fix…</source>
        <extracomment>A button beside a problem. A verb.</extracomment>
        <translation>해결...</translation>
    </message>
    <message>
        <source>Use your own user name in place of this: %1</source>
        <extracomment>%1 is the stand-in for a masked user name in a command.</extracomment>
        <translation>다음 부분은 본인의 사용자 이름으로 바꾸십시오: %1</translation>
    </message>
    <message>
        <source>What you should see</source>
        <translation>실행 후 화면</translation>
    </message>
    <message>
        <source>Step by step</source>
        <extracomment>A button and a page’s title: numbered steps that fix each problem.</extracomment>
        <translation>단계별 안내</translation>
    </message>
    <message>
        <source>After each step, the arrow says what you should see.</source>
        <translation>각 단계의 화살표 뒤에는 그 단계를 마친 후 보이는 내용이 적혀 있습니다.</translation>
    </message>
    <message>
        <source>Differences that matter</source>
        <extracomment>A heading in a comparison of two reports.</extracomment>
        <translation>중요한 차이</translation>
    </message>
    <message>
        <source>Other differences</source>
        <extracomment>A heading in a comparison of two reports.</extracomment>
        <translation>그 밖의 차이</translation>
    </message>
    <message>
        <source>None</source>
        <extracomment>Shown when there are no problems, or no differences.</extracomment>
        <translation>없음</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>A column heading: the main problem of a PC.</extracomment>
        <translation>원인</translation>
    </message>
    <message>
        <source>If that is not enough, ask for the file from “Save a report”, and choose “Open a report” yourself.</source>
        <translation>정보가 부족하면 “보고서 저장”으로 만든 파일을 받아 “보고서 열기”로 여십시오.</translation>
    </message>
    <message>
        <source>Read out the fix code, or choose “Step by step” for what must be done by hand.</source>
        <translation>해결 코드를 불러 주십시오. 직접 조치해야 하는 문제에는 “단계별 안내”를 사용하십시오.</translation>
    </message>
    <message>
        <source>The user reviews every change before it is made, and can undo it.</source>
        <translation>사용자는 변경 전에 모든 내용을 검토하며, 나중에 되돌릴 수도 있습니다.</translation>
    </message>
    <message>
        <source>Ask for a second report, and choose “Compare”.</source>
        <translation>보고서를 한 번 더 받아 “비교”를 선택하십시오.</translation>
    </message>
    <message>
        <source>gpuready support handbook</source>
        <extracomment>A document’s title.</extracomment>
        <translation>gpuready 지원 핸드북</translation>
    </message>
    <message>
        <source>This handbook is made from gpuready’s own texts. Its Japanese and Korean were written by a language model.</source>
        <translation>이 핸드북은 gpuready의 화면 문구로 만들어졌습니다. 일본어와 한국어 문장은 언어 모델이 작성했습니다.</translation>
    </message>
    <message>
        <source>Taking a call</source>
        <extracomment>A heading: how support staff handle a user’s phone call.</extracomment>
        <translation>문의 응대 순서</translation>
    </message>
    <message>
        <source>gpuready report</source>
        <extracomment>The title of a report.</extracomment>
        <translation>gpuready 보고서</translation>
    </message>
    <message>
        <source>Result</source>
        <extracomment>A label and a column heading: whether the PC is ready.</extracomment>
        <translation>판정</translation>
    </message>
    <message>
        <source>Ready</source>
        <extracomment>The result of a check: the PC can be used.</extracomment>
        <translation>사용할 수 있습니다</translation>
    </message>
    <message>
        <source>This is someone else’s PC, as its report describes it</source>
        <translation>보고서에 기록된 다른 사람의 PC를 표시하고 있습니다</translation>
    </message>
    <message>
        <source>Fix code</source>
        <extracomment>A label: digits from support staff that say which problems to fix.</extracomment>
        <translation>해결 코드</translation>
    </message>
    <message>
        <source>Fixes</source>
        <extracomment>A label before a problem that a fix code fixes.</extracomment>
        <translation>해결 대상</translation>
    </message>
    <message>
        <source>Folder of %1</source>
        <extracomment>A row in a comparison. %1 is a file, such as a library.</extracomment>
        <translation>%1 파일이 있는 폴더</translation>
    </message>
    <message>
        <source>This is not a folder of reports</source>
        <translation>보고서 폴더가 아닙니다</translation>
    </message>
    <message>
        <source>The fix code has a mistake in it</source>
        <translation>해결 코드가 올바르지 않습니다</translation>
    </message>
    <message>
        <source>The framework’s first calculation on the GPU runs without the “no kernel image” error.</source>
        <translation>GPU에서 하는 첫 계산이 “no kernel image” 오류 없이 실행됩니다.</translation>
    </message>
    <message>
        <source>Importing each add-on in Python prints no error.</source>
        <translation>Python에서 각 추가 기능을 import해도 오류가 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Each GPU has a line with “VGA”, “3D” or “Display”, followed by its maker’s name.</source>
        <translation>GPU마다 “VGA”, “3D” 또는 “Display”가 포함된 줄이 표시되고 그 뒤에 제조사 이름이 나옵니다.</translation>
    </message>
    <message>
        <source>The program runs with no error about CUDA.</source>
        <translation>CUDA 관련 오류 없이 프로그램이 실행됩니다.</translation>
    </message>
    <message>
        <source>The program runs with no message that the GPU is unsupported.</source>
        <translation>GPU가 지원되지 않는다는 메시지 없이 프로그램이 실행됩니다.</translation>
    </message>
    <message>
        <source>When you run “nvidia-smi” again, the first number under “Memory-Usage” is smaller.</source>
        <translation>“nvidia-smi” 명령을 다시 실행하면 “Memory-Usage”의 왼쪽 숫자가 줄어 있습니다.</translation>
    </message>
    <message>
        <source>“nvidia-smi” shows that TensorFlow no longer takes nearly all of the GPU’s memory as it starts.</source>
        <translation>“nvidia-smi” 명령으로 보면 TensorFlow가 시작하자마자 GPU 메모리 대부분을 차지하는 일이 없어집니다.</translation>
    </message>
    <message>
        <source>The program starts with no message that the driver is too old or insufficient.</source>
        <translation>드라이버가 오래되었거나 요구 사항에 맞지 않는다는 메시지 없이 프로그램이 시작됩니다.</translation>
    </message>
    <message>
        <source>The command that rebuilds the boot image ends with no error message.</source>
        <translation>부팅 이미지를 다시 만드는 명령이 오류 메시지 없이 끝납니다.</translation>
    </message>
    <message>
        <source>“nvidia-smi” no longer lists those programs under “Processes”.</source>
        <translation>“nvidia-smi”의 “Processes”에 닫은 프로그램이 더 이상 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>“Check this PC” shows “Passed” beside “CUDA vector addition”.</source>
        <translation>“이 PC 점검”에서 “CUDA 벡터 덧셈” 옆에 “통과”가 표시됩니다.</translation>
    </message>
    <message>
        <source>Once the PC has started, “uname -r” shows the earlier version.</source>
        <translation>PC가 시작된 후 “uname -r” 명령을 실행하면 이전 버전이 표시됩니다.</translation>
    </message>
    <message>
        <source>You can read all the steps on paper or on your phone.</source>
        <translation>모든 단계를 종이나 휴대폰으로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The package manager ends with no error message, or mokutil asks for the password twice.</source>
        <translation>패키지 관리자가 오류 메시지 없이 끝나거나 mokutil이 암호를 두 번 묻습니다.</translation>
    </message>
    <message>
        <source>If you registered a key, a blue screen asks you to press any key, and waits only about ten seconds.</source>
        <translation>키를 등록했다면 키보드의 아무 키나 누르라는 파란 화면이 10초 정도만 표시됩니다.</translation>
    </message>
    <message>
        <source>The menu offers “Reboot”, and after that restart “nvidia-smi” shows your GPU’s name.</source>
        <translation>메뉴에 “Reboot”가 나타납니다. 다시 시작한 후 “nvidia-smi” 명령을 실행하면 GPU 이름이 표시됩니다.</translation>
    </message>
    <message>
        <source>Choose “Fix” in “Check this PC”, or run “gpuready fix 212”.</source>
        <translation>“이 PC 점검”에서 “해결”을 선택하거나 “gpuready fix 212” 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>In the new WSL window, “nvidia-smi” shows a table with your GPU’s name.</source>
        <translation>다시 연 WSL 창에서 “nvidia-smi” 명령을 실행하면 GPU 이름이 있는 표가 표시됩니다.</translation>
    </message>
    <message>
        <source>While the program runs, Task Manager shows fewer of its processes.</source>
        <translation>프로그램 실행 중에 “작업 관리자”를 보면 그 프로그램의 프로세스 수가 줄어 있습니다.</translation>
    </message>
    <message>
        <source>The “Virtual Memory” window opens, with a list of drives.</source>
        <translation>“가상 메모리” 창이 열리고 드라이브 목록이 표시됩니다.</translation>
    </message>
    <message>
        <source>The search finds nothing, or shows the line that sets the variable.</source>
        <translation>검색 결과가 없거나 이 변수를 설정하는 줄이 표시됩니다.</translation>
    </message>
    <message>
        <source>The value is a single path that does not end in bin.</source>
        <translation>값에 경로가 하나만 있고 그 끝이 bin이 아닙니다.</translation>
    </message>
    <message>
        <source>The address bar shows the new folder’s path, with no Japanese, Korean or accented letters.</source>
        <translation>주소 표시줄에 새 폴더의 경로가 표시되며 한글, 일본어, 악센트가 있는 문자가 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>In a new terminal, TEMP and TMP both show that folder.</source>
        <translation>새 터미널에서 TEMP와 TMP 값을 확인하면 둘 다 그 폴더로 표시됩니다.</translation>
    </message>
    <message>
        <source>It prints “PATH=”, followed by folders with semicolons between them.</source>
        <translation>“PATH=” 뒤에 세미콜론으로 구분된 폴더가 표시됩니다.</translation>
    </message>
    <message>
        <source>Path lists the lost folders again, and its last entry is no longer cut short.</source>
        <translation>사라졌던 폴더가 Path에 다시 표시되고 마지막 항목도 잘려 있지 않습니다.</translation>
    </message>
    <message>
        <source>The project loads, and CMake no longer prints “No CUDA toolset found”.</source>
        <translation>프로젝트가 로드되고 CMake의 “No CUDA toolset found” 메시지가 더 이상 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>The project’s compiler options show /utf-8 in both places.</source>
        <translation>프로젝트의 두 컴파일러 옵션에 모두 /utf-8 옵션이 표시됩니다.</translation>
    </message>
    <message>
        <source>The C4819 warnings are gone from the build’s output.</source>
        <translation>빌드 출력에 C4819 경고가 더 이상 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>“import torch” in Python prints no error.</source>
        <translation>Python에서 “import torch”를 실행해도 오류가 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>The import runs with no “DLL load failed” message.</source>
        <translation>“DLL load failed” 메시지 없이 import가 완료됩니다.</translation>
    </message>
    <message>
        <source>Inside WSL, “tf.config.list_physical_devices()” lists a GPU.</source>
        <translation>WSL 안에서 “tf.config.list_physical_devices()” 함수를 실행하면 목록에 GPU가 표시됩니다.</translation>
    </message>
    <message>
        <source>In that Python, “tf.config.list_physical_devices()” lists a GPU.</source>
        <translation>그 Python에서 “tf.config.list_physical_devices()” 함수를 실행하면 목록에 GPU가 표시됩니다.</translation>
    </message>
    <message>
        <source>If “Check this PC” offers “Fix” for this problem, choose it, and then reopen your terminal.</source>
        <translation>“이 PC 점검”에서 이 문제에 “해결” 버튼이 표시되면 선택한 다음 터미널을 다시 여십시오.</translation>
    </message>
    <message>
        <source>The command prints nothing, and the program starts with no warning about version information.</source>
        <translation>명령은 아무것도 출력하지 않으며 프로그램이 버전 정보 경고 없이 시작됩니다.</translation>
    </message>
    <message>
        <source>If it works, “clinfo” lists your GPU as a device.</source>
        <translation>효과가 있으면 “clinfo”의 장치 목록에 GPU가 표시됩니다.</translation>
    </message>
    <message>
        <source>The program shows your GPU as its device.</source>
        <translation>프로그램의 사용 장치로 GPU가 표시됩니다.</translation>
    </message>
    <message>
        <source>The pack is no longer in the list under “Apps &amp; features”.</source>
        <translation>“앱 및 기능” 목록에 호환 기능 팩이 더 이상 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>“gpuready use”, with nothing after it, still lists the versions that you had.</source>
        <translation>“gpuready use” 명령을 뒤에 아무것도 붙이지 않고 실행하면 기존 버전도 목록에 그대로 표시됩니다.</translation>
    </message>
    <message>
        <source>The folder /usr/share/keyrings has a file named cuda-archive-keyring.gpg.</source>
        <translation>/usr/share/keyrings 폴더에 cuda-archive-keyring.gpg 파일이 있습니다.</translation>
    </message>
    <message>
        <source>It ends with no line that starts with “E:” or “W:”.</source>
        <translation>“E:” 또는 “W:”로 시작하는 줄 없이 끝납니다.</translation>
    </message>
    <message>
        <source>The “CUDA” box near the top says “Works” or “Found”, and anything missing is listed below.</source>
        <translation>화면 위쪽의 “CUDA” 상자에 “정상” 또는 “감지됨” 상태가 표시되고, 빠진 항목이 있으면 그 아래에 나타납니다.</translation>
    </message>
    <message>
        <source>“ls -l” shows an arrow, “-&gt;”, after the shorter library names.</source>
        <translation>“ls -l” 명령을 실행하면 짧은 라이브러리 이름 뒤에 화살표(“-&gt;”)가 표시됩니다.</translation>
    </message>
    <message>
        <source>Open the cuDNN folder’s “Properties”, and under “Security” allow Users to “Read &amp; execute”.</source>
        <translation>cuDNN 폴더의 “속성”을 열고 “보안”에서 Users에 “읽기 및 실행”을 허용하십시오.</translation>
    </message>
    <message>
        <source>gpuready accepts the file, and shows the version of the cuDNN in it.</source>
        <translation>파일이 인식되고 그 안에 든 cuDNN의 버전이 표시됩니다.</translation>
    </message>
    <message>
        <source>The download is hundreds of megabytes or more, not a few kilobytes.</source>
        <translation>다운로드되는 파일의 크기가 몇 KB가 아니라 수백 MB 이상입니다.</translation>
    </message>
    <message>
        <source>The file manager shows several gigabytes or more free on that disk.</source>
        <translation>파일 관리자에서 그 디스크의 여유 공간이 몇 GB 이상으로 표시됩니다.</translation>
    </message>
    <message>
        <source>The editor shows both files, where variables are usually set by lines that start with “export”.</source>
        <translation>편집기에 두 파일이 표시됩니다. 환경 변수는 보통 “export”로 시작하는 줄에 설정되어 있습니다.</translation>
    </message>
    <message>
        <source>gpuready lists what it will install and, after you confirm, installs it and shows the test results.</source>
        <translation>설치할 항목이 목록으로 표시됩니다. 승인하면 설치가 진행된 후 테스트 결과가 표시됩니다.</translation>
    </message>
    <message>
        <source>In the new terminal, “gpuready check” no longer reports this problem.</source>
        <translation>새 터미널에서 “gpuready check” 명령을 실행하면 이 문제가 더 이상 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>The screen goes dark, and then the sign-in screen or the desktop appears.</source>
        <translation>화면이 잠시 꺼졌다가 로그인 화면이나 바탕 화면이 나타납니다.</translation>
    </message>
    <message>
        <source>“id”, followed by your user name, lists that group, which is usually video or render.</source>
        <translation>“id” 뒤에 사용자 이름을 붙여 실행하면 그 그룹(보통 video 또는 render)이 표시됩니다.</translation>
    </message>
    <message>
        <source>The package manager ends with no error message.</source>
        <translation>패키지 관리자가 오류 메시지 없이 끝납니다.</translation>
    </message>
    <message>
        <source>The installer’s last page says that the installation has finished.</source>
        <translation>설치 프로그램의 마지막 화면에 설치가 완료되었다고 표시됩니다.</translation>
    </message>
    <message>
        <source>Once the PC has started, “nvidia-smi” shows a table with your GPU’s name.</source>
        <translation>PC가 시작된 후 “nvidia-smi” 명령을 실행하면 GPU 이름이 있는 표가 표시됩니다.</translation>
    </message>
    <message>
        <source>“Check this PC” no longer reports this problem.</source>
        <translation>“이 PC 점검”에 이 문제가 더 이상 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>The program gets past the point where it stopped before.</source>
        <translation>프로그램이 이전에 멈추던 지점을 지나 계속 실행됩니다.</translation>
    </message>
    <message>
        <source>“gpuready use”, with nothing after it, lists the new version.</source>
        <translation>“gpuready use” 명령을 뒤에 아무것도 붙이지 않고 실행하면 새로 설치한 버전이 목록에 표시됩니다.</translation>
    </message>
    <message>
        <source>“Check this PC” lists your GPU beside “OpenCL”, under “This PC”.</source>
        <translation>“이 PC 점검”의 “이 PC” 항목에서 “OpenCL” 옆에 GPU 이름이 표시됩니다.</translation>
    </message>
    <message>
        <source>The build no longer stops with a message about an unsupported compiler version.</source>
        <translation>지원되지 않는 컴파일러 버전이라는 메시지와 함께 빌드가 멈추는 일이 없어집니다.</translation>
    </message>
    <message>
        <source>After you confirm with “Modify”, the installer shows the progress of the installation.</source>
        <extracomment>“Modify” is a button of the Visual Studio Installer, not gpuready’s “Fix”.</extracomment>
        <translation>“수정”을 눌러 확정하면 설치 진행률이 표시됩니다.</translation>
    </message>
    <message>
        <source>After a short check, a box named “Fix code” appears.</source>
        <translation>잠시 점검한 후 “해결 코드” 입력란이 나타납니다.</translation>
    </message>
    <message>
        <source>Type this into the box, and choose “Use the code”: %1</source>
        <extracomment>%1 is a fix code, made of digits.</extracomment>
        <translation>입력란에 다음 숫자를 입력하고 “코드 사용”을 선택하십시오: %1</translation>
    </message>
    <message>
        <source>“Review the fix” lists the changes. Nothing has changed yet.</source>
        <translation>“해결 내용 검토”에 변경 목록이 표시됩니다. 아직 아무것도 바뀌지 않았습니다.</translation>
    </message>
    <message>
        <source>The files are downloaded and installed, and the “Test” page appears.</source>
        <translation>파일이 다운로드되어 설치되고 “테스트” 화면이 나타납니다.</translation>
    </message>
    <message>
        <source>Choose “Fix”. If “User Account Control” appears, choose “Yes”.</source>
        <translation>“해결”을 선택하십시오. “사용자 계정 컨트롤” 창이 나타나면 “예”를 선택하십시오.</translation>
    </message>
    <message>
        <source>Choose “Fix”. If a password is asked for, type it.</source>
        <translation>“해결”을 선택하십시오. 암호 입력 창이 나타나면 암호를 입력하십시오.</translation>
    </message>
    <message>
        <source>“Check this PC” appears, with a line that starts with “Fixed”.</source>
        <translation>“이 PC 점검” 화면에 “해결했습니다”로 시작하는 줄이 표시됩니다.</translation>
    </message>
    <message>
        <source>The program that failed no longer shows that error.</source>
        <translation>실패하던 프로그램에서 그 오류가 더 이상 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>In a new terminal there, “nvidia-smi” lists the GPU.</source>
        <translation>그 환경의 새 터미널에서 “nvidia-smi”를 실행하면 GPU가 표시됩니다.</translation>
    </message>
    <message>
        <source>The program starts with no error about the driver’s version.</source>
        <translation>드라이버 버전에 관한 오류 없이 프로그램이 시작됩니다.</translation>
    </message>
    <message>
        <source>The small arrow on the GPU’s icon is gone.</source>
        <translation>GPU 아이콘에서 작은 화살표가 사라집니다.</translation>
    </message>
    <message>
        <source>After you next log in, “id” lists the device’s group.</source>
        <translation>다음에 로그인한 후 “id”를 실행하면 장치의 그룹이 표시됩니다.</translation>
    </message>
    <message>
        <source>Visual Studio lists CUDA under “Build Customizations”.</source>
        <translation>Visual Studio의 “사용자 지정 빌드”에 CUDA가 표시됩니다.</translation>
    </message>
    <message>
        <source>Your program lists the GPU among its OpenCL devices.</source>
        <translation>사용하는 프로그램의 OpenCL 장치 목록에 GPU가 표시됩니다.</translation>
    </message>
    <message>
        <source>The Home page no longer shows an interrupted change.</source>
        <translation>홈 화면에 중단된 변경이 더 이상 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>gpuready’s picture of the PC shows the version that is now installed.</source>
        <translation>gpuready의 구성도에 설치한 버전이 표시됩니다.</translation>
    </message>
    <message>
        <source>Open “Command Prompt” from the Start menu, and run the commands below.</source>
        <translation>시작 메뉴에서 “명령 프롬프트”를 열고 아래 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>Open a terminal, and run the commands below.</source>
        <translation>터미널을 열고 아래 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <extracomment>%1 is a file’s path.</extracomment>
        <translation>저장했습니다: %1</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <extracomment>The result of a search for a problem.</extracomment>
        <translation>일치하는 항목이 없습니다.</translation>
    </message>
    <message>
        <source>There is no report in this folder.</source>
        <translation>이 폴더에는 보고서가 없습니다.</translation>
    </message>
    <message>
        <source>Make a fix code to read out to the user.</source>
        <translation>사용자에게 읽어 줄 해결 코드를 만듭니다.</translation>
    </message>
    <message>
        <source>Show how two reports differ.</source>
        <translation>두 보고서의 차이를 표시합니다.</translation>
    </message>
    <message>
        <source>Group a folder of reports by cause, or save them as CSV.</source>
        <translation>폴더의 보고서를 원인별로 묶거나 CSV로 저장합니다.</translation>
    </message>
    <message>
        <source>Write the support handbook, as .html or .md.</source>
        <translation>지원 핸드북을 .html 또는 .md 파일로 만듭니다.</translation>
    </message>
    <message>
        <source>&amp;Use the code</source>
        <extracomment>A button beside the fix code.</extracomment>
        <translation>코드 사용(&amp;U)</translation>
    </message>
    <message>
        <source>Helping someone else</source>
        <extracomment>A heading over the buttons for support staff.</extracomment>
        <translation>다른 사용자 지원</translation>
    </message>
    <message>
        <source>Open a report</source>
        <extracomment>The title of a file dialog.</extracomment>
        <translation>보고서 열기</translation>
    </message>
    <message>
        <source>Open a folder of reports…</source>
        <translation>보고서 폴더 열기...</translation>
    </message>
    <message>
        <source>Look up</source>
        <extracomment>A button and a page’s title: search by problem number, fix code or words.</extracomment>
        <translation>문제 검색</translation>
    </message>
    <message>
        <source>For support staff to open in gpuready (.json)</source>
        <translation>지원 담당자가 gpuready로 여는 파일(.json)</translation>
    </message>
    <message>
        <source>A web page that anyone can read (.html)</source>
        <translation>누구나 읽을 수 있는 웹 페이지(.html)</translation>
    </message>
    <message>
        <source>A few lines for a forum (.md)</source>
        <translation>포럼에 올릴 짧은 글(.md)</translation>
    </message>
    <message>
        <source>gpuready itself sends nothing anywhere.</source>
        <translation>gpuready는 어디에도 정보를 보내지 않습니다.</translation>
    </message>
    <message>
        <source>Please wait…</source>
        <extracomment>A status while waiting.</extracomment>
        <translation>잠시 기다려 주십시오…</translation>
    </message>
    <message>
        <source>&amp;Save a report…</source>
        <extracomment>A button.</extracomment>
        <translation>보고서 저장(&amp;S)...</translation>
    </message>
    <message>
        <source>Save a report</source>
        <extracomment>A page’s title.</extracomment>
        <translation>보고서 저장</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <extracomment>A button. Saves the report.</extracomment>
        <translation>저장(&amp;S)...</translation>
    </message>
    <message>
        <source>Save the &amp;handbook…</source>
        <extracomment>A button. Saves the support handbook.</extracomment>
        <translation>핸드북 저장(&amp;H)...</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <extracomment>A button.</extracomment>
        <translation>검색(&amp;S)</translation>
    </message>
    <message>
        <source>As in the report: %1</source>
        <extracomment>The first choice in a list. %1 is what the user wanted to run, such as “PyTorch”.</extracomment>
        <translation>보고서의 용도: %1</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <extracomment>A button. Compares this report with another.</extracomment>
        <translation>비교(&amp;C)...</translation>
    </message>
    <message>
        <source>Copy as a &amp;message</source>
        <extracomment>A button.</extracomment>
        <translation>메시지로 복사(&amp;M)</translation>
    </message>
    <message>
        <source>The user’s language</source>
        <extracomment>The label of a list, for support staff: the language of the person being helped.</extracomment>
        <translation>사용자의 언어</translation>
    </message>
    <message>
        <source>The fix code has nothing to fix on this PC</source>
        <translation>이 PC에는 이 해결 코드를 적용할 문제가 없습니다</translation>
    </message>
    <message>
        <source>Save as CS&amp;V…</source>
        <extracomment>A button.</extracomment>
        <translation>CSV로 저장(&amp;V)...</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <extracomment>A button. Opens the selected PC’s report.</extracomment>
        <translation>열기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Compare two</source>
        <extracomment>A button. Compares the two selected PCs.</extracomment>
        <translation>두 대 비교(&amp;C)</translation>
    </message>
    <message>
        <source>Commands</source>
        <extracomment>The name of a box of commands to copy.</extracomment>
        <translation>명령</translation>
    </message>
    <message>
        <source>&amp;Open a report…</source>
        <extracomment>A button.</extracomment>
        <translation>보고서 열기(&amp;O)...</translation>
    </message>
    <message>
        <source>In the terminal where the problem appears, run: %1</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>문제가 발생하는 터미널에서 다음 명령을 실행하십시오: %1</translation>
    </message>
    <message>
        <source>Add your .cu file. In its Properties, set Item Type to CUDA C/C++.</source>
        <translation>.cu 파일을 추가하고 그 속성에서 “항목 형식”을 CUDA C/C++로 설정하십시오.</translation>
    </message>
    <message>
        <source>In the project’s Properties, add cudart.lib under Linker → Input → Additional Dependencies, and choose the x64 platform.</source>
        <translation>프로젝트 속성의 “링커” → “입력” → “추가 종속성”에 cudart.lib를 추가하고 플랫폼은 x64를 선택하십시오.</translation>
    </message>
    <message>
        <source>Open Tools → Options → Text Editor → File Extension.</source>
        <translation>“도구” → “옵션” → “텍스트 편집기” → “파일 확장명”을 여십시오.</translation>
    </message>
    <message>
        <source>Add cu and cuh with the editor Microsoft Visual C++, and open the file again.</source>
        <translation>편집기로 Microsoft Visual C++를 선택해 cu와 cuh를 추가한 다음 파일을 다시 여십시오.</translation>
    </message>
    <message>
        <source>With CMake, copy the settings from this project’s CMakeLists.txt, and add these lines.</source>
        <translation>CMake에서는 이 프로젝트의 CMakeLists.txt에서 설정을 복사하고 다음 줄을 추가하십시오.</translation>
    </message>
    <message>
        <source>Switch to the CUDA version that you will keep.</source>
        <translation>남겨 둘 CUDA 버전으로 전환하십시오.</translation>
    </message>
    <message>
        <source>Or open starter.vcxproj in Visual Studio, and press Ctrl+F5.</source>
        <translation>또는 Visual Studio에서 starter.vcxproj를 열고 Ctrl+F5를 누르십시오.</translation>
    </message>
    <message>
        <source>The GPU’s compute capability, without the dot.</source>
        <translation>GPU의 Compute Capability에서 점을 뺀 값입니다.</translation>
    </message>
    <message>
        <source>Adds two vectors on the GPU, and checks the sum on the CPU.</source>
        <translation>GPU에서 두 벡터를 더하고 그 합을 CPU에서 검산합니다.</translation>
    </message>
    <message>
        <source>Multiplies a 4x4 matrix by a vector on an OpenCL device, and checks the product on the CPU.</source>
        <translation>OpenCL 장치에서 4x4 행렬과 벡터를 곱하고 그 결과를 CPU에서 검산합니다.</translation>
    </message>
    <message>
        <source>The kernel: the device runs it once for each element of the result.</source>
        <translation>커널입니다. 장치는 결과의 요소마다 이 함수를 한 번씩 실행합니다.</translation>
    </message>
    <message>
        <source>The device has memory of its own, so the input is copied there.</source>
        <translation>장치에는 전용 메모리가 있으므로 입력을 그곳으로 복사합니다.</translation>
    </message>
    <message>
        <source>Copying the result back waits for the kernel to end.</source>
        <translation>결과 복사는 커널이 끝난 후에 실행됩니다.</translation>
    </message>
    <message>
        <source>The kernel is compiled now. If that fails, the log says why.</source>
        <translation>여기에서 커널을 컴파일합니다. 실패하면 로그에 이유가 나옵니다.</translation>
    </message>
    <message>
        <source>Python’s headers</source>
        <extracomment>An item that the build script checks: Python’s C header files.</extracomment>
        <translation>Python 헤더</translation>
    </message>
    <message>
        <source>Restart the PC, and check it for OpenCL. The 4×4 product should give 84, 228, 372, 516.</source>
        <translation>PC를 다시 시작하고 OpenCL용으로 점검하십시오. 4×4 곱셈 결과가 84, 228, 372, 516이면 정상입니다.</translation>
    </message>
    <message>
        <source>Install NVIDIA’s driver, which includes OpenCL.</source>
        <translation>NVIDIA 드라이버를 설치하십시오. OpenCL도 포함되어 있습니다.</translation>
    </message>
    <message>
        <source>Install ROCm’s OpenCL. If your distribution lacks it, first install AMD’s amdgpu-install package.</source>
        <translation>ROCm의 OpenCL을 설치하십시오. 배포판에 없으면 먼저 AMD의 amdgpu-install 패키지를 설치하십시오.</translation>
    </message>
    <message>
        <source>Install Mesa’s OpenCL (Rusticl), version 23.1 or later.</source>
        <translation>Mesa의 OpenCL(Rusticl) 버전 23.1 이상을 설치하십시오.</translation>
    </message>
    <message>
        <source>Install Intel’s compute runtime.</source>
        <translation>Intel 컴퓨트 런타임을 설치하십시오.</translation>
    </message>
    <message>
        <source>OpenCL already lists this maker’s GPU.</source>
        <translation>이 제조사의 GPU는 이미 OpenCL에서 인식됩니다.</translation>
    </message>
    <message>
        <source>This GPU is not in the catalog, so these are the most general steps for its maker.</source>
        <translation>이 GPU는 카탈로그에 없으므로 이 제조사의 가장 일반적인 절차를 안내합니다.</translation>
    </message>
    <message>
        <source>No GPU from NVIDIA, AMD or Intel was found. PoCL runs OpenCL on the CPU.</source>
        <translation>NVIDIA, AMD, Intel의 GPU를 찾지 못했습니다. PoCL을 쓰면 CPU에서 OpenCL을 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>To build OpenCL programs</source>
        <translation>OpenCL 프로그램을 빌드하려면</translation>
    </message>
    <message>
        <source>The headers and OpenCL.lib come with a CUDA Toolkit, or with Khronos’s SDK: %1</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>헤더와 OpenCL.lib는 CUDA Toolkit 또는 Khronos의 SDK에 들어 있습니다: %1</translation>
    </message>
    <message>
        <source>Install the OpenCL headers and the loader’s development package.</source>
        <translation>OpenCL 헤더와 로더의 개발용 패키지를 설치하십시오.</translation>
    </message>
    <message>
        <source>Any version</source>
        <extracomment>Shown in place of the version of a required tool.</extracomment>
        <translation>버전 무관</translation>
    </message>
    <message>
        <source>To build CUDA programs</source>
        <translation>CUDA 프로그램을 빌드하려면</translation>
    </message>
    <message>
        <source>CUDA %1 needs GCC %2 or earlier.</source>
        <extracomment>%1 is a CUDA version, %2 a GCC version.</extracomment>
        <translation>CUDA %1에는 GCC %2 이하가 필요합니다.</translation>
    </message>
    <message>
        <source>This PC has no AMD GPU.</source>
        <translation>이 PC에는 AMD GPU가 없습니다.</translation>
    </message>
    <message>
        <source>%1 can be built from source for compute capability %2</source>
        <extracomment>%1 is a framework with its version, %2 a number such as 3.0.</extracomment>
        <translation>Compute Capability %2용으로 소스에서 빌드할 수 있습니다: %1</translation>
    </message>
    <message>
        <source>This is not AMD’s amdgpu-pro archive</source>
        <translation>AMD의 amdgpu-pro 압축 파일이 아닙니다</translation>
    </message>
    <message>
        <source>%1 is not an empty folder</source>
        <extracomment>%1 is a path.</extracomment>
        <translation>빈 폴더가 아닙니다: %1</translation>
    </message>
    <message>
        <source>Set up “CUDA with cuDNN” first (install --for cuda).</source>
        <translation>먼저 “CUDA 및 cuDNN”을 설치하십시오(install --for cuda).</translation>
    </message>
    <message>
        <source>CMake was not found</source>
        <translation>CMake를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>The project could not be built</source>
        <translation>프로젝트를 빌드하지 못했습니다</translation>
    </message>
    <message>
        <source>The project was built, but its program failed</source>
        <translation>프로젝트는 빌드되었지만 프로그램 실행에 실패했습니다</translation>
    </message>
    <message>
        <source>Something that the build needs is missing</source>
        <translation>빌드 필수 구성 요소가 없습니다</translation>
    </message>
    <message>
        <source>A project should belong to you, not to root</source>
        <translation>프로젝트는 root가 아닌 본인 소유여야 합니다</translation>
    </message>
    <message>
        <source>Run this again without sudo.</source>
        <translation>sudo 없이 다시 실행하십시오.</translation>
    </message>
    <message>
        <source>%1 compute units</source>
        <extracomment>%1 is a count. A detail of an OpenCL device.</extracomment>
        <translation>연산 유닛 %1개</translation>
    </message>
    <message>
        <source>Kernel built at run time (NVRTC)</source>
        <translation>실행 중에 빌드한 커널(NVRTC)</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <extracomment>A test’s name: how fast data is copied to, from and within the GPU.</extracomment>
        <translation>전송 속도</translation>
    </message>
    <message>
        <source>cuFFT transform</source>
        <extracomment>A test’s name: a Fourier transform.</extracomment>
        <translation>cuFFT 변환</translation>
    </message>
    <message>
        <source>cuRAND random numbers</source>
        <extracomment>A test’s name.</extracomment>
        <translation>cuRAND 난수</translation>
    </message>
    <message>
        <source>cuSPARSE conversion</source>
        <extracomment>A test’s name: converting a sparse matrix’s format.</extracomment>
        <translation>cuSPARSE 형식 변환</translation>
    </message>
    <message>
        <source>Memory pattern</source>
        <extracomment>A test’s name: writes a pattern to GPU memory and reads it back.</extracomment>
        <translation>메모리 패턴 검사</translation>
    </message>
    <message>
        <source>Running…</source>
        <extracomment>The state of a test.</extracomment>
        <translation>실행 중…</translation>
    </message>
    <message>
        <source>loss %1 → %2</source>
        <extracomment>A model’s training loss. %1 is its first value, %2 its last.</extracomment>
        <translation>손실 %1 → %2</translation>
    </message>
    <message>
        <source>%1 GB/s of a possible %2</source>
        <extracomment>%1 is the measured speed, %2 the highest possible speed, both in GB/s.</extracomment>
        <translation>%1 GB/s(최대 %2)</translation>
    </message>
    <message>
        <source>CPU only</source>
        <extracomment>A test’s result: it ran on the CPU, not on the GPU.</extracomment>
        <translation>CPU만 사용</translation>
    </message>
    <message>
        <source>The framework stopped with an error</source>
        <translation>프레임워크가 오류로 중단되었습니다</translation>
    </message>
    <message>
        <source>Python %1 is too old for this test</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>Python %1 버전은 너무 오래되어 이 테스트를 실행할 수 없습니다</translation>
    </message>
    <message>
        <source>%2 is ready</source>
        <extracomment>The result of a check. %2 is a framework or a program, such as PyTorch.</extracomment>
        <translation>%2 사용 준비가 끝났습니다</translation>
    </message>
    <message>
        <source>Also build and run the project.</source>
        <translation>프로젝트 빌드와 실행도 진행합니다.</translation>
    </message>
    <message>
        <source>Write the build script…</source>
        <translation>빌드 스크립트 만들기...</translation>
    </message>
    <message>
        <source>I have an amdgpu-pro archive…</source>
        <translation>amdgpu-pro 압축 파일 지정...</translation>
    </message>
    <message>
        <source>Start a project</source>
        <extracomment>A button and a page’s title: create a starter project.</extracomment>
        <translation>프로젝트 시작</translation>
    </message>
    <message>
        <source>Folder</source>
        <extracomment>The field for a new project’s folder.</extracomment>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Building and running…</source>
        <extracomment>A status while waiting.</extracomment>
        <translation>빌드하고 실행하는 중…</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <extracomment>A button. Shows the new project’s folder.</extracomment>
        <translation>폴더 열기</translation>
    </message>
    <message>
        <source>&amp;Build and run</source>
        <extracomment>A button.</extracomment>
        <translation>빌드 및 실행(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <extracomment>A button. Creates the project.</extracomment>
        <translation>만들기(&amp;C)</translation>
    </message>
    <message>
        <source>Test thoroughly</source>
        <extracomment>A button. Runs more and longer tests.</extracomment>
        <translation>정밀 테스트</translation>
    </message>
    <message>
        <source>Loss at each step</source>
        <extracomment>A chart of a neural network’s training loss.</extracomment>
        <translation>단계별 손실</translation>
    </message>
    <message>
        <source>Backups: %1</source>
        <extracomment>%1 is a size, such as 1.2 GB.</extracomment>
        <translation>백업: %1</translation>
    </message>
    <message>
        <source>No backups are kept.</source>
        <translation>보관 중인 백업이 없습니다.</translation>
    </message>
    <message>
        <source>Backups</source>
        <extracomment>A page’s title.</extracomment>
        <translation>백업</translation>
    </message>
    <message>
        <source>&amp;Clear the backups</source>
        <extracomment>A button. Deletes the backups.</extracomment>
        <translation>백업 삭제(&amp;C)</translation>
    </message>
    <message>
        <source>It could start only through PTX, which is very slow at first and often fails.</source>
        <translation>PTX를 통해서만 시작할 수 있으며, 처음에는 매우 느리고 실패하는 경우도 많습니다.</translation>
    </message>
    <message>
        <source>%1 cannot be loaded with glibc %2</source>
        <extracomment>%1 is a framework with its version, %2 a version of glibc.</extracomment>
        <translation>glibc %2에서는 로드할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The first start of %1 will be slow</source>
        <extracomment>%1 is a framework with its version.</extracomment>
        <translation>%1의 첫 실행은 오래 걸립니다</translation>
    </message>
    <message>
        <source>Install the same version from python.org.</source>
        <translation>python.org에서 같은 버전을 설치하십시오.</translation>
    </message>
    <message>
        <source>The proxy asks you to sign in</source>
        <translation>프록시에 로그인해야 합니다</translation>
    </message>
    <message>
        <source>Choose “Sign in to the proxy”. On the command line, set GPUREADY_PROXY_LOGIN to NAME:PASSWORD.</source>
        <translation>“프록시에 로그인”을 선택하십시오. 명령줄에서는 GPUREADY_PROXY_LOGIN을 “사용자 이름:암호”로 설정하십시오.</translation>
    </message>
    <message>
        <source>NVIDIA’s installer needs %1</source>
        <extracomment>%1 is a library’s file name.</extracomment>
        <translation>NVIDIA 설치 프로그램에는 %1 파일이 필요합니다</translation>
    </message>
    <message>
        <source>NVIDIA’s installer crashes if it cannot replace %1.</source>
        <extracomment>%1 is a log file’s path.</extracomment>
        <translation>NVIDIA 설치 프로그램은 %1 파일을 덮어쓸 수 없으면 비정상 종료됩니다.</translation>
    </message>
    <message>
        <source>A folder’s name is not valid UTF-8</source>
        <translation>폴더 이름이 올바른 UTF-8이 아닙니다</translation>
    </message>
    <message>
        <source>Give the folder a name in UTF-8, then try again.</source>
        <translation>폴더 이름을 UTF-8로 바꾼 후 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>Start a program with the CUDA libraries that it needs.</source>
        <translation>필요한 CUDA 라이브러리와 함께 프로그램을 시작합니다.</translation>
    </message>
    <message>
        <source>Unpacked folder…</source>
        <extracomment>A button: choose a folder that cuDNN was already unpacked to.</extracomment>
        <translation>압축을 푼 폴더...</translation>
    </message>
    <message>
        <source>Sign in to the proxy</source>
        <translation>프록시에 로그인</translation>
    </message>
    <message>
        <source>User name</source>
        <extracomment>A field for signing in to a proxy.</extracomment>
        <translation>사용자 이름</translation>
    </message>
    <message>
        <source>Password</source>
        <extracomment>A field for signing in to a proxy.</extracomment>
        <translation>암호</translation>
    </message>
    <message>
        <source>Undo the rest</source>
        <extracomment>A button. Undoes the remaining steps of a change.</extracomment>
        <translation>나머지 되돌리기</translation>
    </message>
    <message>
        <source>%2 works only in this terminal</source>
        <extracomment>%2 is a framework or a program, such as PyTorch.</extracomment>
        <translation>%2: 이 터미널에서만 작동합니다</translation>
    </message>
    <message>
        <source>This GPU is newer than %1</source>
        <extracomment>%1 is a framework with its version.</extracomment>
        <translation>%1에서 아직 지원하지 않는 GPU입니다</translation>
    </message>
    <message>
        <source>This GPU is newer than CUDA %1</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>CUDA %1에서 아직 지원하지 않는 GPU입니다</translation>
    </message>
    <message>
        <source>This GPU is too old for %1</source>
        <extracomment>%1 is CUDA or a framework with its version, or a program’s name.</extracomment>
        <translation>GPU가 너무 오래되어 %1에서 지원되지 않습니다</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver to %1 or later, and restart the PC.</source>
        <extracomment>%1 is a driver version.</extracomment>
        <translation>NVIDIA 드라이버를 %1 이상으로 업데이트하고 PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>The installed kernel module is %2 and the library is %1, so a restart will not be enough.</source>
        <extracomment>%1 is the version of the driver’s library, %2 that of its kernel module.</extracomment>
        <translation>설치된 커널 모듈 버전은 %2, 라이브러리 버전은 %1이므로 다시 시작하는 것만으로는 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 cannot find CUDA’s compiler files</source>
        <extracomment>%1 is a framework: TensorFlow or JAX.</extracomment>
        <translation>%1 실행 시 CUDA 컴파일러 파일을 찾지 못합니다</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <extracomment>%1 is a list of CUDA Toolkit components.</extracomment>
        <translation>누락된 구성 요소: %1</translation>
    </message>
    <message>
        <source>Use the cuDNN build for CUDA %1. The builds’ file names are the same.</source>
        <extracomment>%1 is a CUDA version.</extracomment>
        <translation>CUDA %1용 cuDNN을 사용하십시오. 파일 이름은 모든 빌드에서 같습니다.</translation>
    </message>
    <message>
        <source>The folder %1 is not on the search path.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 폴더가 검색 경로에 없습니다.</translation>
    </message>
    <message>
        <source>Libraries that a package needs are only in %1, so it fails with “DLL load failed”.</source>
        <extracomment>%1 is one or more folders.</extracomment>
        <translation>패키지에 필요한 라이브러리가 %1에만 있어 “DLL load failed” 오류가 발생합니다.</translation>
    </message>
    <message>
        <source>What gpuready ran and decided</source>
        <translation>gpuready가 실행하고 판단한 내용</translation>
    </message>
    <message>
        <source>Show what is run and decided, on standard error.</source>
        <translation>실행한 내용과 판단을 표준 오류 출력에 표시합니다.</translation>
    </message>
    <message>
        <source>%1 needs CUDA installed for the whole PC</source>
        <extracomment>%1 is a framework with its version.</extracomment>
        <translation>%1 사용 시에는 CUDA를 PC 전체에 설치해야 합니다</translation>
    </message>
    <message>
        <source>Its libraries are not available as packages for one environment.</source>
        <translation>필요한 라이브러리가 환경별 패키지로는 제공되지 않습니다.</translation>
    </message>
    <message>
        <source>A version that the project asks for cannot be used: %1</source>
        <extracomment>%1 is one or more version requirements, such as numpy==2.0.</extracomment>
        <translation>프로젝트에 지정된 버전을 사용할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <extracomment>%1 is a framework with its version, %2 a package or Python with a range of versions.</extracomment>
        <translation>%1 요구 사항: %2</translation>
    </message>
    <message>
        <source>Only for this program</source>
        <extracomment>A choice of where CUDA and cuDNN are installed.</extracomment>
        <translation>이 프로그램 전용</translation>
    </message>
    <message>
        <source>For the whole PC</source>
        <extracomment>A choice of where CUDA and cuDNN are installed.</extracomment>
        <translation>PC 전체용</translation>
    </message>
    <message>
        <source>Python environment</source>
        <extracomment>A kind of item in the list of what gpuready installed.</extracomment>
        <translation>Python 환경</translation>
    </message>
    <message>
        <source>Download size: %1</source>
        <extracomment>%1 is a size with its unit.</extracomment>
        <translation>다운로드 크기: %1</translation>
    </message>
    <message>
        <source>The interpreter, for VS Code or PyCharm:</source>
        <translation>VS Code나 PyCharm에서 지정할 인터프리터:</translation>
    </message>
    <message>
        <source>To work in this terminal:</source>
        <extracomment>A command follows.</extracomment>
        <translation>이 터미널에서 사용하려면:</translation>
    </message>
    <message>
        <source>To run the sample:</source>
        <extracomment>A command follows.</extracomment>
        <translation>샘플을 실행하려면:</translation>
    </message>
    <message>
        <source>To open Jupyter:</source>
        <extracomment>A command follows.</extracomment>
        <translation>Jupyter를 열려면:</translation>
    </message>
    <message>
        <source>The package server could not be reached</source>
        <translation>패키지 서버와 통신하지 못했습니다</translation>
    </message>
    <message>
        <source>The proxy did not let the download through</source>
        <translation>프록시를 통해 다운로드하지 못했습니다</translation>
    </message>
    <message>
        <source>The server’s certificate was not trusted</source>
        <translation>서버 인증서를 신뢰할 수 없습니다</translation>
    </message>
    <message>
        <source>A package is not available: %2</source>
        <extracomment>%2 is a package’s name, perhaps with a version.</extracomment>
        <translation>패키지를 구할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>micromamba is missing</source>
        <translation>micromamba를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>Install gpuready from its package, or put micromamba on PATH.</source>
        <translation>gpuready를 배포 패키지로 설치하거나 micromamba를 PATH에 추가하십시오.</translation>
    </message>
    <message>
        <source>conda-forge does not have: %1</source>
        <extracomment>%1 is a list of packages.</extracomment>
        <translation>conda-forge에 없는 패키지: %1</translation>
    </message>
    <message>
        <source>Install them for the whole PC instead. On the command line, add --whole-pc.</source>
        <translation>대신 PC 전체용으로 설치하십시오. 명령줄에서는 --whole-pc 옵션을 추가합니다.</translation>
    </message>
    <message>
        <source>No project was found in %1</source>
        <extracomment>%1 is a path.</extracomment>
        <translation>%1에서 프로젝트를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>Choose a folder with requirements.txt, pyproject.toml or environment.yml, or that file itself.</source>
        <translation>requirements.txt, pyproject.toml, environment.yml 중 하나가 있는 폴더나 그 파일을 선택하십시오.</translation>
    </message>
    <message>
        <source>A line of %1 was not understood</source>
        <extracomment>%1 is a project file, such as requirements.txt.</extracomment>
        <translation>%1에 해석할 수 없는 줄이 있습니다</translation>
    </message>
    <message>
        <source>%1 lists more than %2 packages</source>
        <extracomment>%1 is a project file, %2 a number.</extracomment>
        <translation>%1에 나열된 패키지가 %2개를 넘습니다</translation>
    </message>
    <message>
        <source>This bundle is for another operating system</source>
        <translation>이 번들은 다른 운영 체제용입니다</translation>
    </message>
    <message>
        <source>“gpuready list” shows the names.</source>
        <translation>이름은 “gpuready list” 명령으로 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>Remove that environment first.</source>
        <translation>먼저 그 환경을 삭제하십시오.</translation>
    </message>
    <message>
        <source>The files that you added or edited are kept</source>
        <translation>직접 추가하거나 편집한 파일은 남겨 두었습니다</translation>
    </message>
    <message>
        <source>A terminal could not be opened</source>
        <translation>터미널을 열지 못했습니다</translation>
    </message>
    <message>
        <source>Installing the packages…</source>
        <extracomment>Progress text.</extracomment>
        <translation>패키지를 설치하는 중…</translation>
    </message>
    <message>
        <source>Add Jupyter to %1</source>
        <extracomment>The name of a change. %1 is the name of a Python environment.</extracomment>
        <translation>%1 환경에 Jupyter 추가</translation>
    </message>
    <message>
        <source>Make a Python environment for %1</source>
        <extracomment>%1 is a framework, such as “PyTorch 2.5”.</extracomment>
        <translation>%1용 Python 환경 만들기</translation>
    </message>
    <message>
        <source>gpuready has installed nothing.</source>
        <translation>gpuready로 설치한 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Make a Python environment with the framework and just the libraries that it needs.</source>
        <translation>프레임워크와 이에 필요한 라이브러리만 들어 있는 Python 환경을 만듭니다.</translation>
    </message>
    <message>
        <source>List what gpuready has installed, with sizes.</source>
        <translation>gpuready로 설치한 항목을 크기와 함께 표시합니다.</translation>
    </message>
    <message>
        <source>Installs the CUDA Toolkit and cuDNN, and sets the environment variables.</source>
        <translation>CUDA Toolkit과 cuDNN을 설치하고 환경 변수를 설정합니다.</translation>
    </message>
    <message>
        <source>Change…</source>
        <extracomment>A button: choose another folder.</extracomment>
        <translation>변경...</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>A button beside an installed Python environment. A verb.</extracomment>
        <translation>열기</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>점검</translation>
    </message>
    <message>
        <source>Remove…</source>
        <extracomment>A button beside an installed item. Uninstalls it.</extracomment>
        <translation>삭제...</translation>
    </message>
    <message>
        <source>Installed</source>
        <extracomment>A heading on Home, over the items that gpuready installed.</extracomment>
        <translation>설치된 항목</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <extracomment>A button. Uninstalls the listed items.</extracomment>
        <translation>삭제(&amp;R)</translation>
    </message>
    <message>
        <source>%1 is not installed yet</source>
        <extracomment>%1 is a framework, such as “PyTorch 2.5”.</extracomment>
        <translation>아직 설치되지 않았습니다: %1</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <extracomment>A button. Opens a terminal with the Python environment active.</extracomment>
        <translation>터미널 열기</translation>
    </message>
    <message>
        <source>Run the sample</source>
        <extracomment>A button. Runs a sample Python script.</extracomment>
        <translation>샘플 실행</translation>
    </message>
    <message>
        <source>Open Jupyter</source>
        <extracomment>A button.</extracomment>
        <translation>Jupyter 열기</translation>
    </message>
    <message>
        <source>Start working</source>
        <extracomment>A heading over the buttons for using a new Python environment.</extracomment>
        <translation>작업 시작</translation>
    </message>
    <message>
        <source>Copy its path</source>
        <extracomment>A button. Copies the Python interpreter’s path.</extracomment>
        <translation>경로 복사</translation>
    </message>
    <message>
        <source>Jupyter is opening in your browser</source>
        <translation>브라우저에서 Jupyter를 여는 중입니다</translation>
    </message>
    <message>
        <source>The sample failed:</source>
        <extracomment>Followed by the sample script’s path.</extracomment>
        <translation>샘플 실행에 실패했습니다:</translation>
    </message>
    <message>
        <source>Output</source>
        <extracomment>The name of the box that shows what the sample printed.</extracomment>
        <translation>출력</translation>
    </message>
    <message>
        <source>Download size: up to about %1</source>
        <extracomment>%1 is a size with its unit.</extracomment>
        <translation>다운로드 크기: 최대 약 %1</translation>
    </message>
    <message>
        <source>Drop the program’s folder on gpuready’s window and choose “Fix”, or run “gpuready fix --app” with that folder.</source>
        <translation>프로그램 폴더를 gpuready 창에 끌어다 놓고 “해결”을 선택하거나, 그 폴더를 지정하여 “gpuready fix --app” 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>Start the program through a launcher that adds that folder. Nothing changes for other programs.</source>
        <translation>그 폴더를 추가하는 실행기로 프로그램을 시작하십시오. 다른 프로그램에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Triton cannot compile its helper code</source>
        <translation>Triton이 보조 코드를 컴파일할 수 없습니다</translation>
    </message>
    <message>
        <source>torch.compile and attention add-ons that use Triton fail. Other work is not affected.</source>
        <translation>Triton을 사용하는 어텐션 추가 기능과 torch.compile이 실패합니다. 다른 작업에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Add the header files and the import library of Python %1.</source>
        <extracomment>%1 is a Python version. An import library is a .lib file for the linker.</extracomment>
        <translation>Python %1의 헤더 파일과 import 라이브러리를 추가하십시오.</translation>
    </message>
    <message>
        <source>Install a C compiler.</source>
        <translation>C 컴파일러를 설치하십시오.</translation>
    </message>
    <message>
        <source>Install GCC and the development package of your Python, such as python3-dev.</source>
        <translation>GCC와 사용 중인 Python의 개발 패키지(예: python3-dev)를 설치하십시오.</translation>
    </message>
    <message>
        <source>Copy the folders “include” and “libs” from a full install of the same Python version into the app’s Python folder.</source>
        <translation>같은 버전의 Python 전체 설치본에서 “include” 및 “libs” 폴더를 앱의 Python 폴더로 복사하십시오.</translation>
    </message>
    <message>
        <source>Or turn off compiling and that attention add-on in the program’s settings.</source>
        <translation>또는 프로그램 설정에서 컴파일과 그 어텐션 추가 기능을 끄십시오.</translation>
    </message>
    <message>
        <source>Installing Triton again, or into another Python, does not help.</source>
        <translation>Triton을 다시 설치하거나 다른 Python에 설치해도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>The container was not given the GPU</source>
        <translation>컨테이너에 GPU가 할당되지 않았습니다</translation>
    </message>
    <message>
        <source>Start the container again with “--gpus all”, or for Podman with “--device nvidia.com/gpu=all”.</source>
        <translation>“--gpus all”(Podman은 “--device nvidia.com/gpu=all”) 옵션을 붙여 컨테이너를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>The container does not start, or programs in it find no driver.</source>
        <translation>컨테이너가 시작되지 않거나, 컨테이너 안의 프로그램이 드라이버를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>On a Linux host, install the NVIDIA Container Toolkit.</source>
        <translation>Linux 호스트에 NVIDIA Container Toolkit을 설치하십시오.</translation>
    </message>
    <message>
        <source>For Docker, run “sudo nvidia-ctk runtime configure” and restart Docker, which stops running containers. For Podman, run “sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml”.</source>
        <translation>Docker에서는 “sudo nvidia-ctk runtime configure” 명령을 실행한 후 Docker를 다시 시작하십시오(실행 중인 컨테이너는 중지됩니다). Podman에서는 “sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml” 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>The command ends without an error.</source>
        <translation>명령이 오류 없이 끝납니다.</translation>
    </message>
    <message>
        <source>Do not install a driver in the image, or make the container privileged.</source>
        <translation>이미지에 드라이버를 설치하거나 컨테이너를 특권 모드로 실행하지 마십시오.</translation>
    </message>
    <message>
        <source>The container has lost its access to the GPU</source>
        <translation>컨테이너가 GPU에 접근할 수 없게 되었습니다</translation>
    </message>
    <message>
        <source>Restart the container.</source>
        <translation>컨테이너를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>NVIDIA’s Fabric Manager is not running</source>
        <translation>NVIDIA Fabric Manager가 실행되고 있지 않습니다</translation>
    </message>
    <message>
        <source>Run “sudo systemctl enable --now nvidia-fabricmanager”. On a rented machine, ask the provider instead.</source>
        <translation>“sudo systemctl enable --now nvidia-fabricmanager” 명령을 실행하십시오. 임대한 컴퓨터라면 제공 업체에 요청하십시오.</translation>
    </message>
    <message>
        <source>The driver is too old for this program’s GPU code</source>
        <translation>드라이버 버전이 너무 낮아 이 프로그램의 GPU 코드를 지원하지 않습니다</translation>
    </message>
    <message>
        <source>This %1 is built for AMD’s GPUs</source>
        <extracomment>A problem’s title. %1 is a framework, such as PyTorch.</extracomment>
        <translation>이 %1 빌드는 AMD GPU용입니다</translation>
    </message>
    <message>
        <source>Replace it with the CUDA build, since this PC has an NVIDIA GPU.</source>
        <translation>이 PC에는 NVIDIA GPU가 있으므로 CUDA 빌드로 교체하십시오.</translation>
    </message>
    <message>
        <source>Install ROCm’s driver for your AMD GPU, and restart the PC.</source>
        <translation>사용 중인 AMD GPU용 ROCm 드라이버를 설치하고 PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>A build for AMD’s GPUs has no ROCm driver</source>
        <translation>AMD GPU용 빌드에 필요한 ROCm 드라이버가 없습니다</translation>
    </message>
    <message>
        <source>The framework says that no HIP GPU is available.</source>
        <translation>사용할 수 있는 HIP GPU가 없다는 오류가 프레임워크에 표시됩니다.</translation>
    </message>
    <message>
        <source>If the PC has an NVIDIA GPU, replace the framework with its CUDA build.</source>
        <translation>PC에 NVIDIA GPU가 있으면 프레임워크를 CUDA 빌드로 교체하십시오.</translation>
    </message>
    <message>
        <source>“rocminfo” lists the GPU.</source>
        <translation>“rocminfo”에 GPU가 표시됩니다.</translation>
    </message>
    <message>
        <source>WSL is not given the GPU</source>
        <translation>WSL에 GPU가 할당되지 않았습니다</translation>
    </message>
    <message>
        <source>WSL 1 has no GPU support. On Windows, move the distribution to WSL 2 with “wsl --set-version”.</source>
        <translation>WSL 1은 GPU를 지원하지 않습니다. Windows에서 “wsl --set-version” 명령으로 배포판을 WSL 2로 전환하십시오.</translation>
    </message>
    <message>
        <source>Update Windows 10 to version 21H2 or later.</source>
        <translation>Windows 10을 버전 21H2 이상으로 업데이트하십시오.</translation>
    </message>
    <message>
        <source>The GPU is in TCC mode. Switch it to WDDM mode, if the GPU and its license allow that.</source>
        <translation>GPU가 TCC 모드입니다. GPU와 라이선스에서 허용한다면 WDDM 모드로 전환하십시오.</translation>
    </message>
    <message>
        <source>On Windows, run “wsl -l -v”. If the version is 1, run “wsl --set-version” with the distribution’s name and 2.</source>
        <translation>Windows에서 “wsl -l -v” 명령을 실행하십시오. 버전이 1이면 배포판 이름과 2를 지정하여 “wsl --set-version” 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>“wsl -l -v” shows version 2.</source>
        <translation>“wsl -l -v”에 버전 2가 표시됩니다.</translation>
    </message>
    <message>
        <source>%1 was built for another PyTorch</source>
        <extracomment>%1 is a package with its version, such as &quot;torchvision 0.25.0&quot;.</extracomment>
        <translation>%1 패키지는 다른 PyTorch용으로 빌드되었습니다</translation>
    </message>
    <message>
        <source>It was built for %1, but %2 is installed.</source>
        <extracomment>%1 and %2 are packages with their versions.</extracomment>
        <translation>%1용으로 빌드되었지만, 설치된 버전은 %2입니다.</translation>
    </message>
    <message>
        <source>Install PyTorch and its add-ons as one matching set, or remove an add-on that nothing needs.</source>
        <translation>PyTorch와 추가 기능을 서로 호환되는 조합으로 함께 설치하거나, 필요 없는 추가 기능을 제거하십시오.</translation>
    </message>
    <message>
        <source>An add-on was built for another PyTorch</source>
        <translation>추가 기능이 다른 PyTorch용으로 빌드되었습니다</translation>
    </message>
    <message>
        <source>Importing torchvision, torchaudio, xformers or flash-attn fails.</source>
        <translation>torchvision, torchaudio, xformers 또는 flash-attn의 import에 실패합니다.</translation>
    </message>
    <message>
        <source>Packages have overwritten each other</source>
        <translation>패키지가 서로의 파일을 덮어썼습니다</translation>
    </message>
    <message>
        <source>Builds of this framework share one folder, so installing or removing one damages the others: %1</source>
        <extracomment>%1 is a list of packages. %1 is a list of packages.</extracomment>
        <translation>이 프레임워크의 빌드는 같은 폴더를 사용하므로 하나를 설치하거나 제거하면 나머지가 손상됩니다: %1</translation>
    </message>
    <message>
        <source>Remove all of them, and then install only this one: %1</source>
        <extracomment>%1 is a package.</extracomment>
        <translation>모두 제거한 후 다음 패키지만 설치하십시오: %1</translation>
    </message>
    <message>
        <source>No build of %1 can replace this one</source>
        <extracomment>%1 is a framework, such as PyTorch.</extracomment>
        <translation>교체할 수 있는 %1 빌드가 없습니다</translation>
    </message>
    <message>
        <source>Update the app, or the driver, and then check again.</source>
        <translation>앱 또는 드라이버를 업데이트한 후 다시 점검하십시오.</translation>
    </message>
    <message>
        <source>%1 is not available for Python %2</source>
        <extracomment>%1 is a framework, perhaps with a version; %2 is a Python version.</extracomment>
        <translation>%1에는 Python %2용 패키지가 없습니다</translation>
    </message>
    <message>
        <source>It has packages for Python %1 to %2 only.</source>
        <extracomment>%1 and %2 are the oldest and the newest Python version.</extracomment>
        <translation>Python %1부터 %2까지만 패키지가 있습니다.</translation>
    </message>
    <message>
        <source>The last page says that the framework is ready.</source>
        <translation>마지막 페이지에 프레임워크가 준비되었다고 표시됩니다.</translation>
    </message>
    <message>
        <source>Upgrading pip or installing CUDA does not help.</source>
        <translation>pip를 업그레이드하거나 CUDA를 설치해도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>TensorRT cannot be found</source>
        <translation>TensorRT를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>The program needs %1, which is part of neither CUDA nor cuDNN.</source>
        <extracomment>%1 is a library’s file name.</extracomment>
        <translation>프로그램에 %1 파일이 필요하지만, 이 파일은 CUDA에도 cuDNN에도 포함되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The program does not start, or falls back to slower code or the CPU.</source>
        <translation>프로그램이 시작되지 않거나, 더 느린 코드 또는 CPU로 전환됩니다.</translation>
    </message>
    <message>
        <source>If you do not need TensorRT, choose only CUDA in the program’s settings.</source>
        <translation>TensorRT가 필요 없으면 프로그램 설정에서 CUDA만 선택하십시오.</translation>
    </message>
    <message>
        <source>Otherwise install the TensorRT whose major version is in the missing file’s name, and add its “lib” folder to the search path.</source>
        <translation>필요하면 누락된 파일의 이름에서 주 버전을 확인하여 그 버전의 TensorRT를 설치하고, “lib” 폴더를 검색 경로에 추가하십시오.</translation>
    </message>
    <message>
        <source>The GPU does not support the program’s memory allocator</source>
        <translation>GPU가 프로그램의 메모리 할당자를 지원하지 않습니다</translation>
    </message>
    <message>
        <source>CUDA’s asynchronous allocator needs memory pools, which this GPU lacks.</source>
        <translation>CUDA의 비동기 할당자에는 메모리 풀이 필요하지만 이 GPU에는 없습니다.</translation>
    </message>
    <message>
        <source>Start the app with this option: %1</source>
        <extracomment>%1 is a command-line option.</extracomment>
        <translation>다음 옵션을 붙여 앱을 시작하십시오: %1</translation>
    </message>
    <message>
        <source>Remove “backend:cudaMallocAsync” from this variable: %1</source>
        <extracomment>%1 is the name of an environment variable.</extracomment>
        <translation>다음 환경 변수에서 “backend:cudaMallocAsync” 부분을 지우십시오: %1</translation>
    </message>
    <message>
        <source>The program stops with “operation not supported”.</source>
        <translation>“operation not supported” 오류로 프로그램이 중지됩니다.</translation>
    </message>
    <message>
        <source>For ComfyUI, add --disable-cuda-malloc to the launcher that you start it with, or turn that setting off in its desktop edition.</source>
        <translation>ComfyUI에서는 시작할 때 사용하는 실행기에 --disable-cuda-malloc 옵션을 추가하십시오. 데스크톱 버전에서는 그 설정을 끄십시오.</translation>
    </message>
    <message>
        <source>For other programs, remove “backend:cudaMallocAsync” from the variable PYTORCH_CUDA_ALLOC_CONF.</source>
        <translation>다른 프로그램에서는 PYTORCH_CUDA_ALLOC_CONF 환경 변수에서 “backend:cudaMallocAsync” 부분을 지우십시오.</translation>
    </message>
    <message>
        <source>Reinstalling PyTorch does not help.</source>
        <translation>PyTorch를 다시 설치해도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>Shut the PC down fully, and then turn it on again.</source>
        <translation>PC를 완전히 종료한 후 다시 켜십시오.</translation>
    </message>
    <message>
        <source>If it happens again, have the GPU’s power cables, slot and cooling checked, and update the PC’s firmware.</source>
        <translation>다시 발생하면 GPU의 전원 케이블, 슬롯, 냉각을 점검받고 PC의 펌웨어를 업데이트하십시오.</translation>
    </message>
    <message>
        <source>The GPU keeps working under a long, heavy load.</source>
        <translation>오랫동안 높은 부하를 주어도 GPU가 계속 작동합니다.</translation>
    </message>
    <message>
        <source>%1 has no code for this GPU</source>
        <extracomment>%1 is the name of a program or a package.</extracomment>
        <translation>%1에는 이 GPU용 코드가 없습니다</translation>
    </message>
    <message>
        <source>Get a build that was made for this GPU. A newer CUDA Toolkit or driver does not help.</source>
        <translation>이 GPU용으로 만들어진 빌드를 받으십시오. CUDA Toolkit이나 드라이버를 업데이트해도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>This GPU does not support some number formats</source>
        <translation>이 GPU는 일부 숫자 형식을 지원하지 않습니다</translation>
    </message>
    <message>
        <source>%1 cannot compute efficiently in these formats: %2</source>
        <extracomment>%1 is a GPU&apos;s name, and %2 a list such as &quot;bfloat16, float8&quot;.</extracomment>
        <translation>%1에서는 다음 형식으로 효율적으로 계산할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Choose another format, such as float32, in the program’s settings.</source>
        <translation>프로그램 설정에서 float32 등 다른 형식을 선택하십시오.</translation>
    </message>
    <message>
        <source>The GPU does not support the chosen number format</source>
        <translation>선택한 숫자 형식을 GPU가 지원하지 않습니다</translation>
    </message>
    <message>
        <source>No other problem is reported for it.</source>
        <translation>다른 문제는 보고되지 않습니다.</translation>
    </message>
    <message>
        <source>In the program’s settings, choose float16 instead of bfloat16 or float8. On the GTX 10 series or older, choose float32 or int8.</source>
        <translation>프로그램 설정에서 bfloat16이나 float8 대신 float16을 선택하십시오. GTX 10 시리즈 및 그보다 오래된 GPU에서는 float32 또는 int8을 선택하십시오.</translation>
    </message>
    <message>
        <source>These apps were found, but not tested</source>
        <translation>다음 앱을 찾았습니다(테스트 안 함)</translation>
    </message>
    <message>
        <source>No program was found there</source>
        <translation>지정한 위치에서 프로그램을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>Choose an app’s folder, its launcher or shortcut, a Python environment, a project or a program file.</source>
        <translation>앱 폴더, 실행기, 바로 가기, Python 환경, 프로젝트 또는 프로그램 파일을 선택하십시오.</translation>
    </message>
    <message>
        <source>%1 shows no sign of using CUDA</source>
        <extracomment>%1 is the name of a program.</extracomment>
        <translation>%1에는 CUDA를 사용하는 흔적이 없습니다</translation>
    </message>
    <message>
        <source>gpuready does not change these packages: %1</source>
        <extracomment>%1 is the name of a package, or the folder of a Python environment.</extracomment>
        <translation>gpuready는 다음 패키지를 변경하지 않습니다: %1</translation>
    </message>
    <message>
        <source>Change them with the tool that installed them, or set up a new environment.</source>
        <translation>설치할 때 사용한 도구로 변경하거나 새 환경을 설치하십시오.</translation>
    </message>
    <message>
        <source>The new packages could not be imported: %1</source>
        <extracomment>%1 is a list of Python modules. “Import” is Python’s statement.</extracomment>
        <translation>새 패키지의 import에 실패했습니다: %1</translation>
    </message>
    <message>
        <source>The packages have changed since the fix</source>
        <translation>해결한 후에 패키지가 변경되었습니다</translation>
    </message>
    <message>
        <source>A program’s packages are not changed as root</source>
        <translation>프로그램의 패키지는 root 권한으로 변경하지 않습니다</translation>
    </message>
    <message>
        <source>Python packages</source>
        <extracomment>An item in the list of changes.</extracomment>
        <translation>Python 패키지</translation>
    </message>
    <message>
        <source>Program</source>
        <extracomment>A label for the program that was checked.</extracomment>
        <translation>프로그램</translation>
    </message>
    <message>
        <source>Launcher</source>
        <extracomment>A label for the script or shortcut that starts a program.</extracomment>
        <translation>실행기</translation>
    </message>
    <message>
        <source>GPU code</source>
        <extracomment>A label for the compiled GPU code in a program’s file.</extracomment>
        <translation>GPU 코드</translation>
    </message>
    <message>
        <source>The program in this log has these problems too</source>
        <translation>이 로그의 프로그램에는 다음 문제도 있습니다</translation>
    </message>
    <message>
        <source>This log comes from %1</source>
        <extracomment>%1 is a program’s name.</extracomment>
        <translation>이 로그는 %1에서 출력되었습니다</translation>
    </message>
    <message>
        <source>Check and fix this program</source>
        <translation>이 프로그램 점검 및 해결</translation>
    </message>
    <message>
        <source>Check this PC or a program</source>
        <translation>이 PC 또는 프로그램 점검</translation>
    </message>
    <message>
        <source>Check %1</source>
        <extracomment>A page’s title. %1 is a program’s name.
----------
%1 is a program’s name.</extracomment>
        <translation>%1 점검</translation>
    </message>
    <message>
        <source>Training with %1</source>
        <extracomment>A test’s name. %1 is a framework or library, such as PyTorch or cuDNN.</extracomment>
        <translation>%1 기반 학습</translation>
    </message>
    <message>
        <source>cuSOLVER factorization</source>
        <extracomment>A test’s name: a matrix factorization.</extracomment>
        <translation>cuSOLVER 행렬 분해</translation>
    </message>
    <message>
        <source>Inference with %1</source>
        <extracomment>A test’s name. %1 is a framework, such as ONNX Runtime.</extracomment>
        <translation>%1 기반 추론</translation>
    </message>
    <message>
        <source>Your account has no permission to open %1, so only root can use the GPU.</source>
        <extracomment>%1 is a device file, such as /dev/nvidia0.</extracomment>
        <translation>현재 계정에는 %1의 사용 권한이 없어 root만 GPU를 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>Add your account to the group %1, then log out and in again.</source>
        <extracomment>%1 is one or more Linux group names.</extracomment>
        <translation>현재 계정을 %1 그룹에 추가한 다음 로그아웃했다가 다시 로그인하십시오.</translation>
    </message>
    <message>
        <source>Your account was added to the group %1 after this session began. Log out and in again.</source>
        <extracomment>%1 is a Linux group name.</extracomment>
        <translation>현재 세션이 시작된 후에 계정이 %1 그룹에 추가되었습니다. 로그아웃했다가 다시 로그인하십시오.</translation>
    </message>
    <message>
        <source>Ask the administrator to assign the device to a group that your account can be added to.</source>
        <translation>현재 계정을 추가할 수 있는 그룹에 이 장치를 할당하도록 관리자에게 요청하십시오.</translation>
    </message>
    <message>
        <source>A container uses its host’s driver. Check or update the driver on the host, then start the container again with access to the GPU.</source>
        <translation>컨테이너는 호스트의 드라이버를 사용합니다. 호스트에서 드라이버를 확인하거나 업데이트한 다음 GPU를 사용할 수 있도록 컨테이너를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>The “Environment Variables” window shows two lists: user variables above, and system variables below.</source>
        <translation>“환경 변수” 창이 열리고 위에는 사용자 변수, 아래에는 시스템 변수 목록이 표시됩니다.</translation>
    </message>
    <message>
        <source>Choose what you want to run in “Set up this PC”, or specify it with “gpuready install --for”.</source>
        <translation>실행할 프로그램을 “이 PC에 설치”에서 선택하거나 “gpuready install --for” 명령으로 지정하십시오.</translation>
    </message>
    <message>
        <source>In a new terminal, “id” lists the group that you were added to.</source>
        <translation>새 터미널에서 “id” 명령을 실행하면 계정이 추가된 그룹이 표시됩니다.</translation>
    </message>
    <message>
        <source>Select that CUDA Toolkit with “gpuready use”, followed by its version.</source>
        <translation>“gpuready use” 뒤에 버전을 붙여 실행하여 그 CUDA Toolkit을 선택하십시오.</translation>
    </message>
    <message>
        <source>The command lists the changes, and prints “Done.” after you confirm.</source>
        <translation>변경 내용이 목록으로 표시되고, 승인하면 “완료되었습니다.”라고 표시됩니다.</translation>
    </message>
    <message>
        <source>Install a newer CUDA Toolkit alongside this one.</source>
        <translation>상위 버전의 CUDA Toolkit을 추가로 설치하십시오.</translation>
    </message>
    <message>
        <source>Add your account to the group that owns the GPU’s device files. “gpuready fix” can do this automatically.</source>
        <translation>GPU 장치 파일을 소유한 그룹에 계정을 추가하십시오. “gpuready fix”로 자동 해결할 수 있습니다.</translation>
    </message>
    <message>
        <source>Install the graphics driver, which includes OpenCL, from the GPU maker’s site.</source>
        <translation>GPU 제조사 사이트에서 OpenCL이 포함된 그래픽 드라이버를 설치하십시오.</translation>
    </message>
    <message>
        <source>CUDA code cannot be compiled. Programs that are already compiled still run.</source>
        <translation>CUDA 코드를 컴파일할 수 없습니다. 이미 컴파일된 프로그램은 실행됩니다.</translation>
    </message>
    <message>
        <source>OpenCL programs do not detect the GPU.</source>
        <translation>OpenCL 프로그램이 GPU를 인식하지 못합니다.</translation>
    </message>
    <message>
        <source>Reinstalling the driver does not help: it is not the cause.</source>
        <translation>드라이버는 원인이 아니므로 다시 설치해도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>Reinstalling CUDA or cuDNN does not help: they are not the cause.</source>
        <translation>CUDA나 cuDNN은 원인이 아니므로 다시 설치해도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>Do not get the file from a DLL download site: it may be the wrong build, or contain malware.</source>
        <translation>DLL 다운로드 사이트에서 파일을 받지 마십시오. 빌드가 다르거나 악성 코드가 들어 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>After you confirm, the window or the command shows “Fixed”.</source>
        <translation>변경을 승인하면 창이나 명령 출력에 “해결했습니다”라고 표시됩니다.</translation>
    </message>
    <message>
        <source>If you use “gpuready fix”, it prints “Fixed” after you confirm.</source>
        <translation>“gpuready fix” 명령을 사용한 경우 변경을 승인하면 “해결했습니다”라고 표시됩니다.</translation>
    </message>
    <message>
        <source>The package manager’s list of pinned packages, or your requirements file, includes that package.</source>
        <translation>패키지 관리자의 고정된 패키지 목록이나 requirements 파일에 그 패키지가 표시됩니다.</translation>
    </message>
    <message>
        <source>A Command Prompt window opens, with a line that contains “Environment initialized for” and “x64”.</source>
        <translation>열린 명령 프롬프트 창에 “Environment initialized for”와 “x64”가 포함된 줄이 표시됩니다.</translation>
    </message>
    <message>
        <source>%1 has code for compute capability %2, but your %3 has compute capability %4.</source>
        <extracomment>%1 is a file&apos;s name, %2 a list or a range of numbers, %3 a GPU&apos;s name and %4 a number.</extracomment>
        <translation>%1에 포함된 코드는 Compute Capability %2용이지만, 사용 중인 %3의 Compute Capability는 %4입니다.</translation>
    </message>
    <message>
        <source>nvcc needs cl.exe to compile. Programs that are already compiled do not need it.</source>
        <translation>nvcc로 컴파일하려면 cl.exe가 필요합니다. 이미 컴파일된 프로그램에는 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 has a C++ compiler, but nvcc finds it only in a Developer Command Prompt.</source>
        <extracomment>%1 is the name of an installed Visual Studio.</extracomment>
        <translation>%1에 C++ 컴파일러가 있지만 개발자 명령 프롬프트에서만 nvcc가 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>In that window, “cl” prints the compiler’s version.</source>
        <translation>그 창에서 “cl”을 실행하면 컴파일러 버전이 표시됩니다.</translation>
    </message>
    <message>
        <source>Open “Visual Studio Installer”, choose “Modify”, and select “Desktop development with C++”.</source>
        <extracomment>“Modify” is a button of the Visual Studio Installer, not gpuready’s “Fix”.</extracomment>
        <translation>“Visual Studio Installer”에서 “수정”을 누르고 “C++를 사용한 데스크톱 개발”을 선택하십시오.</translation>
    </message>
    <message>
        <source>Do not add the compiler’s folder to Path: the compiler needs other settings too, and its folder changes with each update.</source>
        <translation>컴파일러 폴더를 Path에 추가하지 마십시오. 다른 설정도 필요하며 업데이트할 때마다 위치가 바뀝니다.</translation>
    </message>
    <message>
        <source>The compiler reads the headers in code page %1, and prints warning C4819. That is usually harmless.</source>
        <extracomment>%1 is the number of a Windows code page, such as 932.</extracomment>
        <translation>헤더를 코드 페이지 %1 기준으로 읽기 때문에 C4819 경고가 표시됩니다. 대개는 문제가 없습니다.</translation>
    </message>
    <message>
        <source>If your source files are in UTF-8, pass -Xcompiler=/utf-8 to nvcc.</source>
        <translation>소스 코드가 UTF-8이면 nvcc에 -Xcompiler=/utf-8 옵션을 지정하십시오.</translation>
    </message>
    <message>
        <source>Add -Xcompiler=/utf-8 to nvcc’s options, and /utf-8 to the C++ compiler’s options.</source>
        <translation>nvcc에는 -Xcompiler=/utf-8 옵션을, C++ 컴파일러에는 /utf-8 옵션을 추가하십시오.</translation>
    </message>
    <message>
        <source>Do not save NVIDIA’s headers in another encoding: that can damage them, and an update undoes the change.</source>
        <translation>NVIDIA 헤더를 다른 인코딩으로 저장하지 마십시오. 손상될 수 있고 업데이트하면 원래대로 돌아갑니다.</translation>
    </message>
    <message>
        <source>nvcc would use GCC %1, but CUDA %2 accepts only up to GCC %3. Programs that are already compiled still run.</source>
        <extracomment>%1 is the GCC version, %2 the CUDA version, %3 the newest GCC that it supports.</extracomment>
        <translation>nvcc가 사용할 컴파일러는 GCC %1이지만 CUDA %2에서는 GCC %3까지만 지원합니다. 이미 컴파일된 프로그램은 실행됩니다.</translation>
    </message>
    <message>
        <source>With GCC %1 or earlier also installed, run “gpuready fix” to select that GCC for nvcc.</source>
        <extracomment>%1 is the newest GCC version that this CUDA supports.</extracomment>
        <translation>GCC %1 이하 버전을 함께 설치한 상태에서 “gpuready fix”를 실행하여 nvcc용으로 선택하십시오.</translation>
    </message>
    <message>
        <source>“gpuready fix” selects the older GCC for CMake. This nvcc does not read CUDAHOSTCXX, so when you run it yourself, add -ccbin &quot;$CUDAHOSTCXX&quot;.</source>
        <translation>“gpuready fix”를 실행하면 CMake용으로 이전 GCC가 선택됩니다. 이 nvcc는 CUDAHOSTCXX 변수를 읽지 않으므로 직접 실행할 때는 -ccbin &quot;$CUDAHOSTCXX&quot; 옵션을 추가하십시오.</translation>
    </message>
    <message>
        <source>Install a GCC version that the CUDA Toolkit supports, alongside the current version.</source>
        <translation>CUDA Toolkit이 지원하는 버전의 GCC를 현재 버전과 함께 설치하십시오.</translation>
    </message>
    <message>
        <source>Specify that version’s g++ in CUDAHOSTCXX for CMake, or with -ccbin for nvcc.</source>
        <translation>그 버전의 g++ 경로를 CMake에서는 CUDAHOSTCXX 변수로, nvcc에서는 -ccbin 옵션으로 지정하십시오.</translation>
    </message>
    <message>
        <source>CUDA’s math headers conflict with a recent glibc, whichever GCC is used. Programs that are already compiled still run.</source>
        <translation>어떤 GCC를 사용해도 CUDA의 수학 함수 헤더가 최근 버전의 glibc와 충돌합니다. 이미 컴파일된 프로그램은 실행됩니다.</translation>
    </message>
    <message>
        <source>Use a newer CUDA if it supports your GPU: 13.0 for glibc 2.41, and the newest for 2.42. Otherwise, compile in a container with an older Linux.</source>
        <translation>GPU가 호환되면 상위 버전의 CUDA를 사용하십시오(glibc 2.41에는 13.0, 2.42에는 최신 버전). 그렇지 않으면 이전 버전의 Linux 컨테이너에서 컴파일하십시오.</translation>
    </message>
    <message>
        <source>This CUDA does not support this version of the Visual C++ toolset</source>
        <translation>이 CUDA는 설치된 버전의 Visual C++ 도구 집합을 지원하지 않습니다</translation>
    </message>
    <message>
        <source>Toolset %1 and CUDA %2 do not work together, so nvcc cannot compile. Programs that are already compiled still run.</source>
        <extracomment>%1 is the version of the Visual C++ toolset, %2 the CUDA version.</extracomment>
        <translation>CUDA %2에서는 %1 도구 집합을 사용할 수 없어 nvcc로 컴파일할 수 없습니다. 이미 컴파일된 프로그램은 실행됩니다.</translation>
    </message>
    <message>
        <source>Select a supported toolset, adding it in the Visual Studio Installer if necessary, or use another CUDA Toolkit.</source>
        <translation>지원되는 도구 집합을 선택하거나(필요하면 Visual Studio Installer에서 추가) 다른 CUDA Toolkit을 사용하십시오.</translation>
    </message>
    <message>
        <source>This CUDA Toolkit does not support this version of the Visual Studio compiler</source>
        <translation>이 CUDA Toolkit은 설치된 버전의 Visual Studio 컴파일러를 지원하지 않습니다</translation>
    </message>
    <message>
        <source>If you must keep this CUDA Toolkit, open “Visual Studio Installer”, choose “Modify”, and add an older MSVC under “Individual components”.</source>
        <extracomment>“Modify” is a button of the Visual Studio Installer, not gpuready’s “Fix”.</extracomment>
        <translation>이 CUDA Toolkit을 유지해야 하면 “Visual Studio Installer”에서 “수정”을 선택하고 “개별 구성 요소”에서 이전 MSVC를 추가하십시오.</translation>
    </message>
    <message>
        <source>Select that CUDA Toolkit or MSVC version for your build.</source>
        <translation>그 버전의 CUDA Toolkit 또는 MSVC를 빌드용으로 선택하십시오.</translation>
    </message>
    <message>
        <source>Visual Studio lacks CUDA’s build customizations</source>
        <translation>Visual Studio에 CUDA용 사용자 지정 빌드가 없습니다</translation>
    </message>
    <message>
        <source>%1 has no build customizations for CUDA %2, so CMake reports “No CUDA toolset found”.</source>
        <extracomment>%1 is the name of an installed Visual Studio, %2 a CUDA version.</extracomment>
        <translation>%1에 CUDA %2용 사용자 지정 빌드가 없어 CMake에서 “No CUDA toolset found” 오류가 발생합니다.</translation>
    </message>
    <message>
        <source>Run “gpuready fix” to copy the build customizations from the CUDA Toolkit, then clear CMake’s cache.</source>
        <translation>“gpuready fix”를 실행하여 CUDA Toolkit에서 사용자 지정 빌드 파일을 복사한 다음 CMake 캐시를 삭제하십시오.</translation>
    </message>
    <message>
        <source>Run “gpuready fix”, or run NVIDIA’s installer again with “Visual Studio Integration” selected.</source>
        <translation>“gpuready fix” 명령을 실행하거나 “Visual Studio Integration”을 선택하여 NVIDIA 설치 프로그램을 다시 실행하십시오.</translation>
    </message>
    <message>
        <source>Trying other CUDA versions or adding variables does not help: Visual Studio needs the files in its own folder.</source>
        <translation>다른 CUDA 버전을 시도하거나 환경 변수를 추가해도 해결되지 않습니다. Visual Studio 자체 폴더에 파일이 있어야 합니다.</translation>
    </message>
    <message>
        <source>cuDNN %1 does not support %2 (compute capability %3).</source>
        <extracomment>%1 is a cuDNN version, %2 a GPU’s name, %3 its compute capability.</extracomment>
        <translation>cuDNN %1에서는 %2(Compute Capability %3) GPU를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>Use a cuDNN version that supports this GPU.</source>
        <translation>이 GPU를 지원하는 cuDNN 버전을 사용하십시오.</translation>
    </message>
    <message>
        <source>Deep-learning programs need this library, and it is not in %1. Renaming a file of another version does not help.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>딥러닝 프로그램에 필요한 라이브러리이지만 %1에 없습니다. 다른 버전의 파일 이름을 바꿔도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>Files from different cuDNN installations are mixed</source>
        <translation>서로 다른 cuDNN의 파일이 섞여 있습니다</translation>
    </message>
    <message>
        <source>%1 would load files from another cuDNN, which makes programs crash.</source>
        <extracomment>%1 is a cuDNN library file.</extracomment>
        <translation>%1에서 다른 cuDNN의 파일을 로드하므로 프로그램이 비정상 종료됩니다.</translation>
    </message>
    <message>
        <source>Install cuDNN again, and remove any other cuDNN from the search path.</source>
        <translation>cuDNN을 다시 설치하고 다른 cuDNN을 검색 경로에서 제거하십시오.</translation>
    </message>
    <message>
        <source>If the mixed files are in one folder, install cuDNN again from the complete archive.</source>
        <translation>한 폴더 안에 섞여 있으면 압축 파일의 전체 내용으로 cuDNN을 다시 설치하십시오.</translation>
    </message>
    <message>
        <source>Replacing the file that the error mentions is not enough: all cuDNN files must be the same version.</source>
        <translation>오류에 나온 파일만 교체해서는 해결되지 않습니다. 모든 cuDNN 파일의 버전이 같아야 합니다.</translation>
    </message>
    <message>
        <source>Add that exact folder to the library search path, then open a new terminal.</source>
        <translation>바로 그 폴더를 라이브러리 검색 경로에 추가한 다음 새 터미널을 여십시오.</translation>
    </message>
    <message>
        <source>Do not copy cuDNN into system or program folders: forgotten copies conflict with later versions.</source>
        <translation>cuDNN을 시스템 폴더나 프로그램 폴더에 복사하지 마십시오. 남은 복사본이 이후 버전과 충돌합니다.</translation>
    </message>
    <message>
        <source>The cuDNN in %1 is incomplete. Deep-learning programs will fail as soon as they use cuDNN.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1의 cuDNN이 불완전합니다. 딥러닝 프로그램에서 cuDNN을 사용하는 즉시 오류가 발생합니다.</translation>
    </message>
    <message>
        <source>Install cuDNN again from the complete archive.</source>
        <translation>압축 파일의 전체 내용으로 cuDNN을 다시 설치하십시오.</translation>
    </message>
    <message>
        <source>Builds fail, or deep-learning programs fail as soon as they use cuDNN.</source>
        <translation>빌드가 실패하거나, 딥러닝 프로그램에서 cuDNN을 사용하는 즉시 오류가 발생합니다.</translation>
    </message>
    <message>
        <source>Adding files one by one as errors mention them is not enough: cuDNN 8 and later need the whole set.</source>
        <translation>오류에 나온 파일을 하나씩 추가해서는 해결되지 않습니다. cuDNN 8 이상에는 전체 파일이 필요합니다.</translation>
    </message>
    <message>
        <source>In %1, some symbolic links are missing, or were replaced by copies. A copy stays at the old version after an upgrade, and a library cannot be loaded through a missing link.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1에서 일부 심볼릭 링크가 없거나 파일 복사본으로 바뀌었습니다. 복사본은 업그레이드 후에도 이전 버전으로 남고, 링크가 없으면 라이브러리를 로드할 수 없습니다.</translation>
    </message>
    <message>
        <source>Create the links again. Copy cuDNN with “cp -P”, which keeps them.</source>
        <translation>링크를 다시 만드십시오. cuDNN을 복사할 때는 링크를 유지하는 “cp -P” 명령을 사용하십시오.</translation>
    </message>
    <message>
        <source>ldconfig warns, and programs may load an outdated cuDNN, or fail to load it.</source>
        <translation>ldconfig가 경고를 표시하며, 프로그램이 오래된 cuDNN을 로드하거나 cuDNN을 아예 로드하지 못할 수 있습니다.</translation>
    </message>
    <message>
        <source>Do not copy the file in place of a missing link: the copy stays at the old version after an update.</source>
        <translation>링크 대신 파일을 복사하지 마십시오. 복사본은 업데이트 후에도 이전 버전으로 남습니다.</translation>
    </message>
    <message>
        <source>The permissions of %1, or of files in it, block access. Programs then report that the files do not exist.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 폴더 또는 그 안에 있는 파일의 사용 권한 때문에 접근할 수 없습니다. 프로그램에는 파일이 없다는 오류가 표시됩니다.</translation>
    </message>
    <message>
        <source>Make the folder and its files readable by everyone, but not writable.</source>
        <translation>폴더와 그 안의 파일을 모든 사용자가 읽을 수 있게 하되 쓰기는 허용하지 마십시오.</translation>
    </message>
    <message>
        <source>With Users selected, “Read &amp; execute” is selected in the “Allow” column.</source>
        <translation>Users를 선택하면 “읽기 및 실행”의 “허용” 열에 체크 표시가 있습니다.</translation>
    </message>
    <message>
        <source>Your account has no permission to read cuDNN’s files</source>
        <translation>이 계정에는 cuDNN 파일을 읽을 권한이 없습니다</translation>
    </message>
    <message>
        <source>Remove the other cuDNN from the search path.</source>
        <translation>다른 cuDNN을 검색 경로에서 제거하십시오.</translation>
    </message>
    <message>
        <source>Run “Check this PC” to see which cuDNN is loaded first.</source>
        <translation>“이 PC 점검”을 실행하여 어느 cuDNN이 먼저 로드되는지 확인하십시오.</translation>
    </message>
    <message>
        <source>Under “Library load order”, the folder of the cuDNN that is used is marked “Will be loaded”.</source>
        <translation>“라이브러리 로드 순서”에서 사용되는 cuDNN의 폴더에 “로드 대상”이라고 표시됩니다.</translation>
    </message>
    <message>
        <source>If a compatible cuDNN is installed, give it priority with “gpuready fix”; otherwise, install one with “Set up this PC”.</source>
        <translation>호환되는 cuDNN이 설치되어 있으면 “gpuready fix”로 우선 적용하고, 없으면 “이 PC에 설치”로 설치하십시오.</translation>
    </message>
    <message>
        <source>When you check again, “Will be loaded” appears beside the version that the program needs.</source>
        <translation>다시 점검하면 프로그램에 필요한 버전 옆에 “로드 대상”이라고 표시됩니다.</translation>
    </message>
    <message>
        <source>Replacing the header, or a cuDNN that is not loaded, is not enough: programs would still load the old version.</source>
        <translation>헤더나 로드되지 않는 cuDNN만 교체해서는 해결되지 않습니다. 이전 버전이 계속 로드됩니다.</translation>
    </message>
    <message>
        <source>This is cuDNN %1 for CUDA %2, but the CUDA Toolkit is version %3.</source>
        <extracomment>%1 is a cuDNN version, %2 the CUDA it is built for, %3 the CUDA Toolkit’s version.</extracomment>
        <translation>CUDA %2용 cuDNN %1이지만 CUDA Toolkit 버전은 %3입니다.</translation>
    </message>
    <message>
        <source>cuDNN needs a cuBLAS version that is not installed, so the program stops.</source>
        <translation>cuDNN에 필요한 버전의 cuBLAS가 설치되어 있지 않아 프로그램이 중지됩니다.</translation>
    </message>
    <message>
        <source>NVIDIA does not include that file, and it is not on Path. Deep-learning programs will fail as soon as they use cuDNN.</source>
        <translation>이 파일은 NVIDIA 배포본에 포함되어 있지 않고 Path에도 없습니다. 딥러닝 프로그램에서 cuDNN을 사용하는 즉시 오류가 발생합니다.</translation>
    </message>
    <message>
        <source>Use cuDNN 8.9.5 or later, or put a 64-bit zlibwapi.dll from a source you trust in the same folder as cuDNN.</source>
        <translation>cuDNN 8.9.5 이상을 사용하거나, 신뢰할 수 있는 곳에서 받은 64비트 zlibwapi.dll을 cuDNN과 같은 폴더에 넣으십시오.</translation>
    </message>
    <message>
        <source>Deep-learning programs fail as soon as they use cuDNN.</source>
        <translation>딥러닝 프로그램에서 cuDNN을 사용하는 즉시 오류가 발생합니다.</translation>
    </message>
    <message>
        <source>The container has none of the GPU’s device files. The driver belongs on the host, not in the image.</source>
        <translation>컨테이너에 GPU 장치 파일이 없습니다. 드라이버는 이미지가 아니라 호스트에 있어야 합니다.</translation>
    </message>
    <message>
        <source>The GPU’s device files exist, but the host no longer lets the container open them. This happens when systemd is reloaded.</source>
        <translation>GPU 장치 파일은 있지만 호스트가 더 이상 접근을 허용하지 않습니다. systemd를 다시 로드하면 이렇게 됩니다.</translation>
    </message>
    <message>
        <source>After hours or days, programs in the container fail or fall back to the CPU.</source>
        <translation>몇 시간 또는 며칠 후에 컨테이너 안의 프로그램이 실패하거나 CPU로 전환됩니다.</translation>
    </message>
    <message>
        <source>To keep this from happening again, give the container the GPU through CDI, with “--device nvidia.com/gpu=all”.</source>
        <translation>재발을 막으려면 “--device nvidia.com/gpu=all” 옵션을 사용하여 CDI로 컨테이너에 GPU를 할당하십시오.</translation>
    </message>
    <message>
        <source>The GPU is still listed in the container after “sudo systemctl daemon-reload” on the host.</source>
        <translation>호스트에서 “sudo systemctl daemon-reload” 명령을 실행한 후에도 컨테이너에 GPU가 표시됩니다.</translation>
    </message>
    <message>
        <source>Your account has no permission to use the NVIDIA GPU</source>
        <translation>이 계정에는 NVIDIA GPU를 사용할 권한이 없습니다</translation>
    </message>
    <message>
        <source>The driver’s components have different versions</source>
        <translation>드라이버 구성 요소의 버전이 서로 다릅니다</translation>
    </message>
    <message>
        <source>Keep only one driver from one source, rebuild the boot image, and restart the PC.</source>
        <translation>한 곳에서 받은 드라이버 하나만 남기고 부팅 이미지를 다시 만든 다음 PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>The driver is version %1, but a library from driver version %2 is found first.</source>
        <extracomment>%1 and %2 are driver versions.</extracomment>
        <translation>드라이버 버전은 %1이지만 %2 버전의 드라이버 라이브러리가 먼저 검색됩니다.</translation>
    </message>
    <message>
        <source>Remove that library’s folder from the library search path.</source>
        <translation>그 라이브러리의 폴더를 라이브러리 검색 경로에서 제거하십시오.</translation>
    </message>
    <message>
        <source>The driver returned an error, crashed or did not respond, so no CUDA program can run.</source>
        <translation>드라이버가 오류를 반환했거나 비정상 종료되었거나 응답이 없어 CUDA 프로그램을 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>Enable the GPU in Device Manager, under “Display adapters”.</source>
        <translation>장치 관리자의 “디스플레이 어댑터”에서 GPU를 사용하도록 설정하십시오.</translation>
    </message>
    <message>
        <source>Windows has stopped %1 (Code %2).</source>
        <extracomment>%1 is a GPU’s name, %2 the error code that Device Manager shows, such as 43.</extracomment>
        <translation>Windows에서 %1 장치를 중지했습니다(코드 %2).</translation>
    </message>
    <message>
        <source>The driver supports CUDA up to %1, but CUDA %2 is needed.</source>
        <extracomment>%1 is the newest CUDA version that the driver supports, %2 the version needed.</extracomment>
        <translation>드라이버는 CUDA %1까지 지원하지만, 필요한 버전은 CUDA %2입니다.</translation>
    </message>
    <message>
        <source>Driver %1 is needed, but the last driver branch for this GPU is %2. Use a build for an older CUDA.</source>
        <extracomment>%1 is a driver version, %2 a driver branch, such as 470.</extracomment>
        <translation>드라이버 %1 버전이 필요하지만 이 GPU용 드라이버는 %2 계열이 마지막입니다. 이전 CUDA용 빌드를 사용하십시오.</translation>
    </message>
    <message>
        <source>Reinstalling the CUDA Toolkit does not help: the limit comes from the driver.</source>
        <translation>드라이버로 인한 제한이므로 CUDA Toolkit을 다시 설치해도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>GPUs that are connected by NVSwitch start only when Fabric Manager is running and has the same version as the driver.</source>
        <translation>NVSwitch로 연결된 GPU는 드라이버와 같은 버전의 Fabric Manager가 실행 중이어야 시작됩니다.</translation>
    </message>
    <message>
        <source>Install and start Fabric Manager on the host. On a rented machine, contact the provider.</source>
        <translation>호스트에 Fabric Manager를 설치하고 시작하십시오. 임대한 컴퓨터라면 제공 업체에 문의하십시오.</translation>
    </message>
    <message>
        <source>On the host, install the Fabric Manager package whose version exactly matches the driver version.</source>
        <translation>호스트에 드라이버와 버전이 정확히 같은 Fabric Manager 패키지를 설치하십시오.</translation>
    </message>
    <message>
        <source>The wrong type of kernel module is installed</source>
        <translation>GPU와 호환되지 않는 종류의 커널 모듈이 설치되어 있습니다</translation>
    </message>
    <message>
        <source>This module does not support %1. The RTX 50 series and later need the open module, and GPUs older than Turing need the proprietary module.</source>
        <extracomment>%1 is a GPU’s name.</extracomment>
        <translation>이 모듈은 %1 GPU를 지원하지 않습니다. RTX 50 시리즈부터는 오픈 모듈이, Turing보다 오래된 GPU에는 독점 모듈이 필요합니다.</translation>
    </message>
    <message>
        <source>Install the other type of module, and restart the PC.</source>
        <translation>다른 종류의 모듈을 설치하고 PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>Trying other versions of the same type does not help: they fail in the same way.</source>
        <translation>같은 종류에서는 버전을 바꿔도 해결되지 않습니다. 똑같이 실패합니다.</translation>
    </message>
    <message>
        <source>The driver is not built for this Linux kernel</source>
        <translation>드라이버가 현재 Linux 커널용으로 빌드되지 않았습니다</translation>
    </message>
    <message>
        <source>Linux kernel %1 has no NVIDIA module. This usually follows a kernel update.</source>
        <extracomment>%1 is the version of the Linux kernel.</extracomment>
        <translation>Linux 커널 %1에 NVIDIA 모듈이 없습니다. 주로 커널 업데이트 후에 발생합니다.</translation>
    </message>
    <message>
        <source>Install the module for this kernel, or build it with the kernel’s headers, and restart the PC. Until then, you can start the PC with the previous kernel.</source>
        <translation>현재 커널용 모듈을 설치하거나 커널 헤더로 빌드한 다음 PC를 다시 시작하십시오. 그때까지는 이전 커널로 부팅할 수 있습니다.</translation>
    </message>
    <message>
        <source>The driver is not built for the running Linux kernel</source>
        <translation>실행 중인 Linux 커널용 드라이버가 빌드되지 않았습니다</translation>
    </message>
    <message>
        <source>NVIDIA’s module is installed. Blacklist the other module, rebuild the boot image, and restart the PC.</source>
        <translation>NVIDIA 모듈은 설치되어 있습니다. 다른 모듈을 블랙리스트에 등록하고 부팅 이미지를 다시 만든 다음 PC를 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>The nouveau or nova driver is using the GPU</source>
        <translation>nouveau 또는 nova 드라이버가 GPU를 사용하고 있습니다</translation>
    </message>
    <message>
        <source>Do not blacklist nouveau or nova before NVIDIA’s driver is installed: the PC may start with no display.</source>
        <translation>NVIDIA 드라이버를 설치하기 전에 nouveau나 nova를 블랙리스트에 추가하지 마십시오. 부팅할 때 화면이 나오지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>This command is in %1. CUDA programs do not need it.</source>
        <extracomment>%1 is a folder. The command is nvidia-smi.</extracomment>
        <translation>이 명령은 %1에 있습니다. CUDA 프로그램에는 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>Install the utilities package for your NVIDIA driver.</source>
        <translation>사용 중인 NVIDIA 드라이버의 유틸리티 패키지를 설치하십시오.</translation>
    </message>
    <message>
        <source>Only that command fails; CUDA programs may still work normally.</source>
        <translation>이 명령만 실패하며 CUDA 프로그램은 정상적으로 작동할 수 있습니다.</translation>
    </message>
    <message>
        <source>Do not conclude that there is no GPU: with some drivers, this command is in another folder.</source>
        <translation>GPU가 없다고 단정하지 마십시오. 드라이버에 따라 이 명령이 다른 폴더에 있습니다.</translation>
    </message>
    <message>
        <source>The driver has to compile that code for this GPU. The code is from CUDA %1, but the driver supports only up to CUDA %2.</source>
        <extracomment>%1 is the CUDA version of the code, %2 the newest that the driver supports.</extracomment>
        <translation>이 코드는 드라이버가 이 GPU용으로 컴파일해야 합니다. 코드는 CUDA %1에서 만들어졌지만, 드라이버는 CUDA %2까지만 지원합니다.</translation>
    </message>
    <message>
        <source>The compiler is from CUDA %1, but the driver supports only up to CUDA %2. Code that is already compiled runs, but GPU code that is compiled at run time can fail.</source>
        <extracomment>%1 is the compiler’s CUDA version, %2 the newest that the driver supports.</extracomment>
        <translation>컴파일러는 CUDA %1 버전이지만 드라이버는 CUDA %2까지만 지원합니다. 이미 컴파일된 코드는 실행되지만 실행 중에 컴파일되는 GPU 코드는 실패할 수 있습니다.</translation>
    </message>
    <message>
        <source>Update the NVIDIA driver, or select CUDA Toolkit %1 or earlier.</source>
        <extracomment>%1 is the newest CUDA version that the driver supports.</extracomment>
        <translation>NVIDIA 드라이버를 업데이트하거나 CUDA Toolkit %1 이하 버전을 선택하십시오.</translation>
    </message>
    <message>
        <source>If the driver cannot be updated, select a CUDA Toolkit no newer than the CUDA version that “nvidia-smi” shows.</source>
        <translation>드라이버를 업데이트할 수 없으면 “nvidia-smi”에 표시되는 CUDA 버전 이하의 CUDA Toolkit을 선택하십시오.</translation>
    </message>
    <message>
        <source>In a new terminal, “nvcc --version” shows that version or an earlier one.</source>
        <translation>새 터미널에서 “nvcc --version” 명령을 실행하면 그 버전 또는 더 낮은 버전이 표시됩니다.</translation>
    </message>
    <message>
        <source>Do not update the CUDA Toolkit: that widens the version gap with the driver.</source>
        <translation>드라이버와의 버전 차이가 더 벌어지므로 CUDA Toolkit을 업데이트하지 마십시오.</translation>
    </message>
    <message>
        <source>This build needs an AMD GPU with ROCm’s driver, and none was found.</source>
        <translation>이 빌드에는 AMD GPU와 ROCm 드라이버가 필요하지만 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>If the PC has an AMD GPU, install ROCm’s driver and restart the PC. For WSL, install AMD’s driver on Windows.</source>
        <translation>AMD GPU가 있으면 ROCm 드라이버를 설치하고 PC를 다시 시작하십시오. WSL에서는 Windows에 AMD 드라이버를 설치하십시오.</translation>
    </message>
    <message>
        <source>Installing a CUDA build does not help with an AMD GPU: CUDA builds cannot use AMD GPUs.</source>
        <translation>AMD GPU에서는 CUDA 빌드를 설치해도 해결되지 않습니다. CUDA 빌드는 AMD GPU를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Do not start by switching Secure Boot off: it weakens the PC’s security, and an encrypted disk may then ask for its recovery key.</source>
        <translation>보안 부팅부터 끄지 마십시오. PC의 보안이 약해지고 암호화된 디스크가 복구 키를 요구할 수 있습니다.</translation>
    </message>
    <message>
        <source>nvidia-smi looks normal, but CUDA stops with error 999. This often happens after the PC wakes from sleep.</source>
        <translation>nvidia-smi는 정상으로 보이지만 CUDA가 오류 999로 중단됩니다. 주로 절전 모드에서 복귀한 뒤에 발생합니다.</translation>
    </message>
    <message>
        <source>Changing CUDA_VISIBLE_DEVICES does not help: the error mentions it, but it is not the cause.</source>
        <translation>CUDA_VISIBLE_DEVICES 변수를 변경해도 해결되지 않습니다. 오류에 언급되지만 원인이 아닙니다.</translation>
    </message>
    <message>
        <source>On Windows, install Windows updates and the newest GPU driver, then run “wsl --update” and “wsl --shutdown”.</source>
        <translation>Windows에서 업데이트와 최신 GPU 드라이버를 설치한 후 “wsl --update” 및 “wsl --shutdown” 명령을 실행하십시오.</translation>
    </message>
    <message>
        <source>Linux programs in WSL cannot use the GPU.</source>
        <translation>WSL의 Linux 프로그램이 GPU를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Do not install a Linux driver in WSL: it takes priority over the driver that Windows provides.</source>
        <translation>WSL에 Linux용 드라이버를 설치하지 마십시오. Windows가 제공하는 드라이버보다 우선 적용됩니다.</translation>
    </message>
    <message>
        <source>Windows provides this file in %1, but the loader does not look for it there.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Windows가 제공하는 이 파일은 %1에 있지만 로더의 검색 대상이 아닙니다.</translation>
    </message>
    <message>
        <source>Add that folder to LD_LIBRARY_PATH. Do not install a Linux driver.</source>
        <translation>그 폴더를 LD_LIBRARY_PATH에 추가하십시오. Linux용 드라이버는 설치하지 마십시오.</translation>
    </message>
    <message>
        <source>The GPU is listed, but deep-learning programs fail as soon as they use cuDNN.</source>
        <translation>GPU는 인식되지만 딥러닝 프로그램에서 cuDNN을 사용하는 즉시 오류가 발생합니다.</translation>
    </message>
    <message>
        <source>Inside WSL, add /usr/lib/wsl/lib to LD_LIBRARY_PATH. “gpuready fix” can do this automatically.</source>
        <translation>WSL 안에서 /usr/lib/wsl/lib 폴더를 LD_LIBRARY_PATH에 추가하십시오. “gpuready fix”로 자동 해결할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is loaded instead of the library that Windows provides, and cannot access the GPU.</source>
        <extracomment>%1 is the path of a library file.</extracomment>
        <translation>Windows가 제공하는 라이브러리 대신 %1 파일이 로드되어 GPU에 접근할 수 없습니다.</translation>
    </message>
    <message>
        <source>Remove the Linux driver, and keep only the CUDA Toolkit. The driver belongs on the Windows side.</source>
        <translation>Linux용 드라이버를 제거하고 CUDA Toolkit만 남기십시오. 드라이버는 Windows 쪽에 설치합니다.</translation>
    </message>
    <message>
        <source>Inside WSL, remove the NVIDIA driver packages, and keep the cuda-toolkit packages.</source>
        <extracomment>cuda-toolkit is the name of a package: do not translate it.</extracomment>
        <translation>WSL 안에서 NVIDIA 드라이버 패키지를 제거하고 cuda-toolkit 패키지는 남겨 두십시오.</translation>
    </message>
    <message>
        <source>Do not install the “cuda” or “cuda-drivers” package: it installs the driver again.</source>
        <translation>“cuda” 또는 “cuda-drivers” 패키지를 설치하지 마십시오. 드라이버가 다시 설치됩니다.</translation>
    </message>
    <message>
        <source>An earlier version of gpuready added CUDA to every program’s library path</source>
        <translation>이전 버전의 gpuready가 모든 프로그램의 라이브러리 경로에 CUDA를 추가했습니다</translation>
    </message>
    <message>
        <source>LD_LIBRARY_PATH contains %1. The libraries there take priority over those included with PyTorch, JAX and other frameworks, which can then fail.</source>
        <extracomment>%1 is one or more folders.</extracomment>
        <translation>LD_LIBRARY_PATH에 %1 경로가 있습니다. 이 경로의 라이브러리가 PyTorch, JAX 등에 포함된 라이브러리보다 우선 적용되어 프레임워크가 실행되지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>The fix removes CUDA from LD_LIBRARY_PATH, and makes its libraries available only to the programs that use them.</source>
        <translation>해결하면 LD_LIBRARY_PATH에서 CUDA가 제거되고, CUDA 라이브러리는 이를 사용하는 프로그램에만 제공됩니다.</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES does not include any GPU in this PC.</source>
        <translation>CUDA_VISIBLE_DEVICES에 이 PC의 GPU가 하나도 지정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>On a shared server, ask first whether the variable is set on purpose.</source>
        <translation>공유 서버에서는 이 환경 변수가 의도적으로 설정되었는지 먼저 문의하십시오.</translation>
    </message>
    <message>
        <source>Nothing changes on the screen; if the variable is set on purpose, the steps end here.</source>
        <translation>화면에는 변화가 없습니다. 의도된 설정이라면 여기서 마치면 됩니다.</translation>
    </message>
    <message>
        <source>Search your script for CUDA_VISIBLE_DEVICES, since scripts often set it.</source>
        <translation>스크립트에서 설정하는 경우도 많으므로 스크립트에서 CUDA_VISIBLE_DEVICES를 검색하십시오.</translation>
    </message>
    <message>
        <source>%1 does not point to a CUDA Toolkit</source>
        <extracomment>A problem’s title. %1 is an environment variable, such as CUDA_PATH.</extracomment>
        <translation>%1 변수가 CUDA Toolkit을 가리키지 않습니다</translation>
    </message>
    <message>
        <source>Correct the variable where it is set, or run “gpuready fix”.</source>
        <translation>환경 변수가 설정된 곳에서 값을 바로잡거나 “gpuready fix”를 실행하십시오.</translation>
    </message>
    <message>
        <source>This variable is not set. Visual Studio’s CUDA projects use it to find the CUDA Toolkit.</source>
        <translation>이 환경 변수가 설정되어 있지 않습니다. Visual Studio의 CUDA 프로젝트는 이 변수로 CUDA Toolkit을 찾습니다.</translation>
    </message>
    <message>
        <source>Set the variable to the CUDA Toolkit’s folder, or run “gpuready fix”.</source>
        <translation>이 환경 변수를 CUDA Toolkit 폴더로 설정하거나 “gpuready fix”를 실행하십시오.</translation>
    </message>
    <message>
        <source>The line that should set this variable has a space before or after the equals sign.</source>
        <translation>이 환경 변수를 설정하는 줄의 등호 앞이나 뒤에 공백이 있습니다.</translation>
    </message>
    <message>
        <source>%1 has a misspelled entry</source>
        <extracomment>A problem’s title. %1 is an environment variable: PATH or LD_LIBRARY_PATH.</extracomment>
        <translation>%1에 잘못 입력된 항목이 있습니다</translation>
    </message>
    <message>
        <source>A stray space, quote or backslash keeps the CUDA Toolkit’s folder from being searched.</source>
        <translation>불필요한 공백, 따옴표 또는 백슬래시(\, ₩) 때문에 CUDA Toolkit 폴더가 검색되지 않습니다.</translation>
    </message>
    <message>
        <source>CUDA_PATH or CUDA_HOME is set incorrectly</source>
        <translation>CUDA_PATH 또는 CUDA_HOME 설정이 잘못되었습니다</translation>
    </message>
    <message>
        <source>Set the variable to one folder only: the CUDA Toolkit’s top folder, which contains bin.</source>
        <translation>환경 변수에는 bin이 들어 있는 CUDA Toolkit의 최상위 폴더 하나만 지정하십시오.</translation>
    </message>
    <message>
        <source>Do not append to this variable as you would to a search path: it is not a list.</source>
        <translation>검색 경로처럼 값을 덧붙이지 마십시오. 이 환경 변수는 목록이 아닙니다.</translation>
    </message>
    <message>
        <source>Compiling GPU code can fail because %1 contains characters other than English letters and digits.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1에 영문자와 숫자 이외의 문자가 있어 GPU 코드 컴파일에 실패할 수 있습니다.</translation>
    </message>
    <message>
        <source>Install it again in a folder whose path has only English letters and digits.</source>
        <translation>경로가 영문자와 숫자로만 된 폴더에 다시 설치하십시오.</translation>
    </message>
    <message>
        <source>You will see the result when you check again in the last step.</source>
        <translation>결과는 마지막 단계의 점검에서 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>Set TEMP and TMP to a private folder whose path has only English letters and digits.</source>
        <translation>TEMP와 TMP에 경로가 영문자와 숫자로만 된 개인 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>TEMP or TMP is not set to a writable folder, so nvcc stops without a message.</source>
        <translation>TEMP 또는 TMP가 쓰기 가능한 폴더를 가리키지 않아 nvcc가 메시지 없이 종료됩니다.</translation>
    </message>
    <message>
        <source>Create a private folder whose whole path has only English letters and digits.</source>
        <translation>전체 경로가 영문자와 숫자로만 된 개인 폴더를 만드십시오.</translation>
    </message>
    <message>
        <source>Set TEMP, TMP and your program’s cache folder to that folder.</source>
        <translation>TEMP, TMP 및 프로그램의 캐시 폴더를 그 폴더로 지정하십시오.</translation>
    </message>
    <message>
        <source>Also keep your project and its Python environment in a folder whose path has only English letters and digits.</source>
        <translation>프로젝트와 Python 환경도 경로가 영문자와 숫자로만 된 폴더에 두십시오.</translation>
    </message>
    <message>
        <source>Windows is low on virtual memory</source>
        <translation>Windows의 가상 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>The Windows paging file is too small</source>
        <translation>Windows 페이징 파일이 너무 작습니다</translation>
    </message>
    <message>
        <source>CUDA’s libraries fail to load, especially with several worker processes.</source>
        <translation>특히 워커 프로세스가 여러 개일 때 CUDA 라이브러리를 로드하지 못합니다.</translation>
    </message>
    <message>
        <source>Search the Start menu for “View advanced system settings”. Under “Performance”, choose “Settings”, then “Advanced”, then “Change”.</source>
        <translation>시작 메뉴에서 “고급 시스템 설정 보기”를 검색하고 “성능”의 “설정”, “고급”, “변경”을 차례로 선택하십시오.</translation>
    </message>
    <message>
        <source>Select “Automatically manage paging file size for all drives”, and keep plenty of disk space free.</source>
        <translation>“모든 드라이브에 대한 페이징 파일 크기 자동 관리”를 선택하고 디스크 여유 공간을 충분히 확보하십시오.</translation>
    </message>
    <message>
        <source>The list of drives turns gray, and after “OK” Windows may ask for a restart.</source>
        <translation>드라이브 목록이 회색으로 바뀝니다. “확인”을 누르면 다시 시작하라는 메시지가 나타날 수 있습니다.</translation>
    </message>
    <message>
        <source>Path is %1 characters long. Above 8,191, Command Prompt stops finding programs.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Path의 길이가 %1자입니다. 8,191자를 넘으면 명령 프롬프트에서 프로그램을 찾지 못합니다.</translation>
    </message>
    <message>
        <source>Remove duplicate and unused entries from Path.</source>
        <translation>중복되거나 사용하지 않는 항목을 Path에서 제거하십시오.</translation>
    </message>
    <message>
        <source>The compiler cannot prepare its environment, so builds fail.</source>
        <translation>컴파일러가 환경을 준비하지 못해 빌드가 실패합니다.</translation>
    </message>
    <message>
        <source>Remove duplicate entries from Path. “gpuready fix” can do this automatically.</source>
        <translation>Path에서 중복된 항목을 제거하십시오. “gpuready fix”로 자동 해결할 수 있습니다.</translation>
    </message>
    <message>
        <source>If Path is still too long, remove the entries of programs that you no longer have.</source>
        <translation>그래도 너무 길면 이미 삭제한 프로그램의 항목을 제거하십시오.</translation>
    </message>
    <message>
        <source>Reinstalling Visual Studio does not help: Path stays just as long.</source>
        <translation>Visual Studio를 다시 설치해도 해결되지 않습니다. Path의 길이는 그대로입니다.</translation>
    </message>
    <message>
        <source>Path ends at exactly 1,024 characters, with “%1”. setx cuts it at that length, and the later entries are lost.</source>
        <extracomment>%1 is the last entry of Path: a folder, usually incomplete.</extracomment>
        <translation>Path의 길이가 정확히 1,024자이며 끝부분은 “%1”입니다. setx를 사용하면 이 길이에서 잘려 그 뒤의 항목이 사라집니다.</translation>
    </message>
    <message>
        <source>Restore Path from a backup, or from a Command Prompt that was already open. Do not use setx for this.</source>
        <translation>백업이나 이전부터 열려 있던 명령 프롬프트의 값으로 Path를 복원하십시오. setx는 사용하지 마십시오.</translation>
    </message>
    <message>
        <source>If a Command Prompt was already open, keep it open, and run “path” in it to see the old value.</source>
        <translation>이전부터 열려 있던 명령 프롬프트가 있으면 닫지 말고 “path” 명령으로 원래 값을 확인하십시오.</translation>
    </message>
    <message>
        <source>Edit Path, and restore the lost entries from that value or a backup.</source>
        <translation>Path를 편집하여, 사라진 항목을 그 값이나 백업을 보고 복원하십시오.</translation>
    </message>
    <message>
        <source>Remove that folder from LD_LIBRARY_PATH and from the loader’s configuration.</source>
        <translation>이 폴더를 LD_LIBRARY_PATH와 로더 설정에서 제외하십시오.</translation>
    </message>
    <message>
        <source>Remove the CUDA Toolkit’s stubs folder from the library path. “gpuready fix” can do this automatically.</source>
        <translation>CUDA Toolkit의 stubs 폴더를 라이브러리 경로에서 제외하십시오. “gpuready fix”로 자동 해결할 수 있습니다.</translation>
    </message>
    <message>
        <source>Do not link the stub as libcuda.so.1: it is only for building programs, and cannot run them.</source>
        <translation>스텁을 libcuda.so.1 이름으로 링크하지 마십시오. 빌드 전용이어서 프로그램 실행에는 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Other libraries are loaded instead of those in the Python environment</source>
        <translation>Python 환경에 포함된 라이브러리 대신 다른 라이브러리가 로드됩니다</translation>
    </message>
    <message>
        <source>LD_LIBRARY_PATH gives %1 priority over the NVIDIA packages in %2, which the framework was built for.</source>
        <extracomment>%1 is one or more folders, %2 the folder of a Python environment.</extracomment>
        <translation>LD_LIBRARY_PATH 때문에 %1의 라이브러리가 프레임워크에 필요한 %2의 NVIDIA 패키지보다 우선 적용됩니다.</translation>
    </message>
    <message>
        <source>Remove those folders from LD_LIBRARY_PATH for that environment.</source>
        <translation>그 환경에서는 이 폴더들을 LD_LIBRARY_PATH에서 제외하십시오.</translation>
    </message>
    <message>
        <source>A system library takes priority over the framework’s library</source>
        <translation>시스템 라이브러리가 프레임워크에 포함된 라이브러리보다 우선 적용됩니다</translation>
    </message>
    <message>
        <source>Remove the system’s CUDA folders from the library path for that Python environment. “gpuready fix” can do this automatically.</source>
        <translation>그 Python 환경의 라이브러리 경로에서 시스템 CUDA 폴더를 제외하십시오. “gpuready fix”로 자동 해결할 수 있습니다.</translation>
    </message>
    <message>
        <source>Downgrading the framework or adding more folders does not help: the framework already has the libraries that it needs.</source>
        <translation>프레임워크를 다운그레이드하거나 폴더를 더 추가해도 해결되지 않습니다. 필요한 라이브러리는 이미 포함되어 있습니다.</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder inside your home folder.</source>
        <translation>TMPDIR을 홈 폴더 안의 폴더로 설정하십시오.</translation>
    </message>
    <message>
        <source>The test’s result shows what went wrong.</source>
        <translation>원인은 테스트 결과에 나와 있습니다.</translation>
    </message>
    <message>
        <source>%1 is not on the search path</source>
        <extracomment>%1 is a file name: nvcc or a library.</extracomment>
        <translation>%1 파일이 검색 경로에 없습니다</translation>
    </message>
    <message>
        <source>If no CUDA Toolkit is installed, install one with “Set up this PC”.</source>
        <translation>CUDA Toolkit이 없으면 “이 PC에 설치”를 실행하여 설치하십시오.</translation>
    </message>
    <message>
        <source>Do not add a second CUDA Toolkit, even if the terminal suggests it: it is often older, and takes priority over the first.</source>
        <translation>터미널에 안내가 표시되더라도 두 번째 CUDA Toolkit을 추가하지 마십시오. 대개 하위 버전이며 기존 CUDA Toolkit보다 우선 적용됩니다.</translation>
    </message>
    <message>
        <source>Finish the change or undo it, on the Home page or with “gpuready recover”.</source>
        <translation>홈 화면이나 “gpuready recover” 명령으로 변경을 완료하거나 되돌리십시오.</translation>
    </message>
    <message>
        <source>Run “Set up this PC” or “gpuready install” with the CUDA Toolkit that you want.</source>
        <translation>사용할 CUDA Toolkit을 지정하여 “이 PC에 설치” 또는 “gpuready install”을 실행하십시오.</translation>
    </message>
    <message>
        <source>The download is not an archive</source>
        <translation>다운로드한 파일이 압축 파일이 아닙니다</translation>
    </message>
    <message>
        <source>Nothing can be installed from it. It is usually a saved sign-in or error page.</source>
        <translation>대개 로그인 페이지나 오류 페이지가 저장된 것이어서 설치에 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Let “Set up this PC” download the archive, or sign in to NVIDIA’s site in a browser and download it there.</source>
        <translation>“이 PC에 설치”에서 압축 파일을 다운로드하거나 브라우저에서 NVIDIA 사이트에 로그인하여 다운로드하십시오.</translation>
    </message>
    <message>
        <source>Renaming the file or skipping the checksum does not help: the contents are still wrong.</source>
        <translation>파일 이름을 바꾸거나 체크섬 확인을 건너뛰어도 해결되지 않습니다. 내용은 여전히 잘못되어 있습니다.</translation>
    </message>
    <message>
        <source>A cuDNN download has the wrong file extension</source>
        <translation>다운로드한 cuDNN의 확장명이 내용과 맞지 않습니다</translation>
    </message>
    <message>
        <source>Other programs refuse to open it, though its contents are intact.</source>
        <translation>내용은 정상이지만 다른 프로그램에서는 열리지 않습니다.</translation>
    </message>
    <message>
        <source>Give the file as it is to “Set up this PC” or “gpuready install --cudnn”. Both detect its type from its contents.</source>
        <translation>파일을 그대로 “이 PC에 설치”에서 선택하거나 “gpuready install --cudnn” 명령에 지정하십시오. 형식은 내용으로 판별됩니다.</translation>
    </message>
    <message>
        <source>Do not download it from an unofficial mirror: your file is fine, and the mirror’s file may not be safe.</source>
        <translation>비공식 미러에서 받지 마십시오. 가지고 있는 파일은 정상이지만 미러의 파일은 안전하지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>The file that is found first is for %1, and does not work with 64-bit programs and libraries on this PC.</source>
        <extracomment>%1 is a kind of processor, such as x86.</extracomment>
        <translation>가장 먼저 발견되는 파일은 %1용이므로 이 PC의 64비트 프로그램 및 라이브러리와 함께 작동하지 않습니다.</translation>
    </message>
    <message>
        <source>Install the 64-bit version, and put it first on the search path.</source>
        <translation>64비트 버전을 설치하고 검색 경로에서 먼저 발견되도록 하십시오.</translation>
    </message>
    <message>
        <source>Run “Check this PC” to find the 32-bit file, and replace it with the 64-bit version.</source>
        <translation>“이 PC 점검”으로 32비트 파일을 찾아 64비트 파일로 바꾸십시오.</translation>
    </message>
    <message>
        <source>The file is shorter than its own header says. Downloading or copying it was interrupted.</source>
        <translation>파일이 헤더에 기록된 크기보다 작습니다. 다운로드나 복사가 중단되었기 때문입니다.</translation>
    </message>
    <message>
        <source>There is no need to switch to an older version: only this file is damaged.</source>
        <translation>이 파일만 손상되었으므로 이전 버전으로 바꿀 필요는 없습니다.</translation>
    </message>
    <message>
        <source>If there is no “Fix” button, remove the add-on, or get a build for the installed PyTorch from the add-on’s developers.</source>
        <translation>“해결” 버튼이 없으면 추가 기능을 제거하거나, 설치된 PyTorch용 빌드를 개발사에서 받으십시오.</translation>
    </message>
    <message>
        <source>Installing a CUDA Toolkit does not help. Upgrading the add-on alone can install a CPU-only PyTorch.</source>
        <translation>CUDA Toolkit을 설치해도 해결되지 않습니다. 추가 기능을 단독으로 업그레이드하면 CPU 전용 PyTorch가 설치될 수 있습니다.</translation>
    </message>
    <message>
        <source>The framework no longer offers CUDA, or is empty when it is imported.</source>
        <translation>프레임워크에서 CUDA를 사용할 수 없게 되거나, import해도 내용이 비어 있습니다.</translation>
    </message>
    <message>
        <source>Check again after updating the app, since a package that needs the CPU build can reinstall that build.</source>
        <translation>앱을 업데이트한 경우에는 다시 점검하십시오. CPU 빌드를 필요로 하는 패키지가 그 빌드를 다시 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>Removing only the CPU package does not help: that deletes the GPU package’s files too.</source>
        <translation>CPU 패키지만 제거해서는 해결되지 않습니다. GPU 패키지의 파일도 함께 삭제됩니다.</translation>
    </message>
    <message>
        <source>It never uses the GPU, even if CUDA is set up correctly.</source>
        <translation>CUDA가 올바르게 설치되어 있어도 GPU를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>If there is no “Fix” button, uninstall the framework with its add-ons, and install their CUDA builds in one command from the framework’s own site.</source>
        <translation>“해결” 버튼이 없으면 프레임워크와 추가 기능을 제거한 후, 프레임워크 공식 사이트의 명령 하나로 CUDA 빌드를 함께 설치하십시오.</translation>
    </message>
    <message>
        <source>Installing CUDA or cuDNN does not help: a CPU build cannot use them.</source>
        <translation>CUDA나 cuDNN을 설치해도 해결되지 않습니다. CPU 빌드에서는 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>This version of the framework cannot load on this system</source>
        <translation>이 버전의 프레임워크는 이 시스템에서 로드할 수 없습니다</translation>
    </message>
    <message>
        <source>One of its libraries asks for an executable stack, which glibc 2.41 and later do not allow.</source>
        <translation>라이브러리 중 하나가 실행 가능한 스택을 요구하지만 glibc 2.41 이상에서는 허용되지 않습니다.</translation>
    </message>
    <message>
        <source>Install a newer version of the framework.</source>
        <translation>상위 버전의 프레임워크를 설치하십시오.</translation>
    </message>
    <message>
        <source>It is not in any of the Python environments that were checked.</source>
        <translation>확인한 Python 환경 중 어디에도 없습니다.</translation>
    </message>
    <message>
        <source>Install it with “Set up this PC”, or specify the environment where it is installed.</source>
        <translation>“이 PC에 설치”에서 설치하거나 이미 설치되어 있는 환경을 지정하십시오.</translation>
    </message>
    <message>
        <source>No build is compatible with this GPU, its driver, Python %1 and the required versions below. Nothing will be changed.</source>
        <extracomment>%1 is a Python version.</extracomment>
        <translation>이 GPU, 드라이버, Python %1 및 아래의 필수 버전과 모두 호환되는 빌드가 없습니다. 아무것도 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not in the catalog dated %2</source>
        <extracomment>%1 is a framework with its version, %2 a date.</extracomment>
        <translation>카탈로그(%2 기준)에 없습니다: %1</translation>
    </message>
    <message>
        <source>Create a new environment with a Python version in that range.</source>
        <translation>이 범위의 Python으로 새 환경을 만드십시오.</translation>
    </message>
    <message>
        <source>This version of the framework has no package for this Python</source>
        <translation>이 버전의 프레임워크에는 이 Python용 패키지가 없습니다</translation>
    </message>
    <message>
        <source>Installation stops with “No matching distribution found”.</source>
        <translation>“No matching distribution found” 오류로 설치가 중지됩니다.</translation>
    </message>
    <message>
        <source>In “Set up this PC”, choose the project’s folder or the framework’s version. gpuready downloads a compatible Python.</source>
        <translation>“이 PC에 설치”에서 프로젝트 폴더 또는 프레임워크 버전을 선택하십시오. 호환되는 Python을 gpuready가 다운로드합니다.</translation>
    </message>
    <message>
        <source>For an app that creates its own environment, install the Python that it asks for, delete its “venv” folder, and start the app again.</source>
        <translation>자체 환경을 만드는 앱이라면 앱이 요구하는 Python을 설치하고, 앱의 “venv” 폴더를 삭제한 후 앱을 다시 시작하십시오.</translation>
    </message>
    <message>
        <source>A path is limited to 259 characters unless long paths are enabled.</source>
        <translation>긴 경로를 활성화하지 않으면 경로 길이는 259자로 제한됩니다.</translation>
    </message>
    <message>
        <source>Create the environment in a folder with a shorter path, or have an administrator set LongPathsEnabled.</source>
        <translation>경로가 더 짧은 폴더에 환경을 만들거나 관리자에게 LongPathsEnabled 설정을 요청하십시오.</translation>
    </message>
    <message>
        <source>Call os.add_dll_directory for each of those folders before the import.</source>
        <translation>import 전에 각 폴더에 대해 os.add_dll_directory 함수를 호출하십시오.</translation>
    </message>
    <message>
        <source>Adding more folders to Path does not help: Python 3.8 and later ignore Path for these DLLs.</source>
        <translation>Path에 폴더를 더 추가해도 해결되지 않습니다. Python 3.8 이상은 이러한 DLL을 찾을 때 Path를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>It blocks unsigned DLLs with error 4551, and most frameworks’ DLLs are unsigned.</source>
        <translation>서명되지 않은 DLL은 오류 4551로 차단되며, 대부분의 프레임워크 DLL에는 서명이 없습니다.</translation>
    </message>
    <message>
        <source>Smart App Control cannot make an exception for one program. Use WSL, or turn Smart App Control off in Windows Security, under “App &amp; browser control”. To turn it on again, you may need to reinstall Windows.</source>
        <translation>특정 프로그램만 허용할 수는 없습니다. WSL을 사용하거나 Windows 보안의 “앱 및 브라우저 컨트롤”에서 스마트 앱 컨트롤을 끄십시오. 다시 켜려면 Windows를 재설치해야 할 수 있습니다.</translation>
    </message>
    <message>
        <source>2.10 is the last version that can use the GPU, whichever CUDA is installed.</source>
        <translation>어떤 CUDA를 설치해도 GPU를 사용할 수 있는 버전은 2.10까지입니다.</translation>
    </message>
    <message>
        <source>Use TensorFlow 2.10, or a newer version inside WSL 2.</source>
        <translation>TensorFlow 2.10을 사용하거나 WSL 2 안에서 상위 버전을 사용하십시오.</translation>
    </message>
    <message>
        <source>To work without WSL, use TensorFlow 2.10 with Python 3.10, NumPy 1, CUDA 11.2 and cuDNN 8.1.</source>
        <translation>WSL 없이 작업하려면 TensorFlow 2.10을 Python 3.10, NumPy 1, CUDA 11.2, cuDNN 8.1과 함께 사용하십시오.</translation>
    </message>
    <message>
        <source>Other CUDA versions and the tensorflow-gpu package do not help: TensorFlow 2.11 and later have no GPU code for Windows.</source>
        <translation>다른 CUDA 버전이나 tensorflow-gpu 패키지를 사용해도 해결되지 않습니다. TensorFlow 2.11 이상에는 Windows용 GPU 코드가 없습니다.</translation>
    </message>
    <message>
        <source>Install a TensorRT that has the major version in that file name and is compatible with the program’s CUDA.</source>
        <translation>주 버전이 파일 이름에 표시된 번호와 같고 프로그램의 CUDA와 호환되는 TensorRT를 설치하십시오.</translation>
    </message>
    <message>
        <source>Copying only the file in the error message does not help. Neither does installing another major version.</source>
        <translation>오류에 표시된 파일만 복사하거나 다른 주 버전을 설치해서는 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 needs it. Error 126 shows the name of the library that was being loaded, although that library exists.</source>
        <extracomment>%1 is the file name of the library that needs the missing DLL.</extracomment>
        <translation>%1에 필요한 파일입니다. 오류 126에는 로드하려던 라이브러리의 이름이 표시되지만 그 라이브러리 자체는 존재합니다.</translation>
    </message>
    <message>
        <source>Install Microsoft’s Visual C++ Redistributable for x64. It does not include libomp140: for that file, use another version of the framework, or install Visual Studio’s Build Tools.</source>
        <translation>Microsoft Visual C++ 재배포 가능 패키지(x64)를 설치하십시오. libomp140 파일은 포함되지 않으므로 이 파일이 없으면 프레임워크의 다른 버전을 사용하거나 Visual Studio Build Tools를 설치하십시오.</translation>
    </message>
    <message>
        <source>The framework fails to load, and the error mentions a file that exists.</source>
        <translation>프레임워크를 로드하지 못하며 오류에는 실제로 있는 파일의 이름이 표시됩니다.</translation>
    </message>
    <message>
        <source>If the error mentions fbgemm.dll or libomp140, install another version of PyTorch.</source>
        <translation>오류에 fbgemm.dll 또는 libomp140 파일이 나오면 다른 버전의 PyTorch를 설치하십시오.</translation>
    </message>
    <message>
        <source>The file that is loaded is %1 (version %2). %3 was built for version %4, and can crash with this older version.</source>
        <extracomment>%1 is a DLL’s path, %3 the library that needs it; %2 and %4 are runtime versions.</extracomment>
        <translation>로드되는 파일은 %1(버전 %2)입니다. %3 파일은 버전 %4용으로 빌드되어 이 하위 버전에서는 비정상 종료될 수 있습니다.</translation>
    </message>
    <message>
        <source>Update that file with the command below, or remove it if another program left it there.</source>
        <translation>아래 명령으로 그 파일을 업데이트하십시오. 다른 프로그램이 남긴 파일이면 삭제하십시오.</translation>
    </message>
    <message>
        <source>The GPU has stopped responding</source>
        <translation>GPU가 응답하지 않습니다</translation>
    </message>
    <message>
        <source>It has lost its connection to the PCIe bus. The usual causes are power problems, overheating and a loose fit in the slot.</source>
        <translation>GPU의 PCIe 버스 연결이 끊어졌습니다. 주로 전원 문제, 과열, 슬롯 장착 불량이 원인입니다.</translation>
    </message>
    <message>
        <source>%1 has %2 MiB free of %3 MiB. Programs then fail with errors that make cuDNN look broken.</source>
        <extracomment>%1 is a GPU’s name; %2 is its free memory and %3 its total, as numbers.</extracomment>
        <translation>%1의 여유 메모리는 %3 MiB 중 %2 MiB입니다. 이 상태에서는 cuDNN이 손상된 것처럼 보이는 오류가 발생합니다.</translation>
    </message>
    <message>
        <source>Programs stop, often with an error that looks like a cuDNN problem.</source>
        <translation>프로그램이 중지되며, cuDNN 문제처럼 보이는 오류가 나오는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Run “nvidia-smi” to see which programs use the GPU, and close those that you do not need.</source>
        <translation>“nvidia-smi” 명령으로 GPU를 사용하는 프로그램을 확인하고 필요 없는 프로그램을 닫으십시오.</translation>
    </message>
    <message>
        <source>Install a newer build of the framework. A newer CUDA Toolkit or driver does not help.</source>
        <translation>상위 버전의 프레임워크 빌드를 설치하십시오. CUDA Toolkit이나 드라이버를 업데이트해도 해결되지 않습니다.</translation>
    </message>
    <message>
        <source>Reinstall any compiled add-ons so that they match the new build.</source>
        <translation>컴파일된 추가 기능이 있으면 새 빌드에 맞게 다시 설치하십시오.</translation>
    </message>
    <message>
        <source>Updating the CUDA Toolkit or the driver does not help: the framework uses its own GPU code.</source>
        <translation>CUDA Toolkit이나 드라이버를 업데이트해도 해결되지 않습니다. 프레임워크는 자체 GPU 코드를 사용합니다.</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, which this CUDA Toolkit cannot build for.</source>
        <extracomment>%1 is a GPU’s name, %2 a number such as 12.0.</extracomment>
        <translation>%1의 Compute Capability는 %2이며, 이 CUDA Toolkit으로는 이 GPU용으로 빌드할 수 없습니다.</translation>
    </message>
    <message>
        <source>Updating the driver is not enough: the compiler is part of the CUDA Toolkit.</source>
        <translation>드라이버만 업데이트해서는 해결되지 않습니다. 컴파일러는 CUDA Toolkit에 들어 있습니다.</translation>
    </message>
    <message>
        <source>Get an older version of this software, or its build for an older CUDA.</source>
        <translation>이 소프트웨어의 이전 버전이나 이전 CUDA용 빌드를 받으십시오.</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, which this version no longer supports.</source>
        <extracomment>%1 is a GPU’s name, %2 a number such as 6.1.</extracomment>
        <translation>%1의 Compute Capability는 %2이며, 이 버전에서는 더 이상 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>Use an older version. “Set up this PC” finds the last version that supports this GPU.</source>
        <translation>이전 버전을 사용하십시오. “이 PC에 설치”에서 이 GPU를 지원하는 마지막 버전을 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Programs fail on the GPU, or use the CPU without saying so.</source>
        <translation>프로그램이 GPU에서 실패하거나 알림 없이 CPU로 실행됩니다.</translation>
    </message>
    <message>
        <source>Install the last version that supports the GPU; for the GTX 900 and 10 series, choose a build for CUDA 12.6 or older.</source>
        <translation>이 GPU를 지원하는 마지막 버전을 설치하십시오. GTX 900 및 10 시리즈에서는 CUDA 12.6 이하용 빌드를 선택하십시오.</translation>
    </message>
    <message>
        <source>Avoid upgrading everything at once: newer versions support fewer old GPUs.</source>
        <translation>일괄 업그레이드는 피하십시오. 상위 버전일수록 지원하는 구형 GPU가 줄어듭니다.</translation>
    </message>
    <message>
        <source>The PC’s GPUs are listed; an NVIDIA GPU with no driver may appear as “Microsoft Basic Display Adapter”.</source>
        <translation>PC의 GPU 목록이 표시됩니다. 드라이버가 없는 NVIDIA GPU는 “Microsoft 기본 디스플레이 어댑터”로 표시될 수 있습니다.</translation>
    </message>
    <message>
        <source>If there is no NVIDIA GPU, use your program’s OpenCL or CPU mode.</source>
        <translation>NVIDIA GPU가 없으면 프로그램의 OpenCL 모드나 CPU 모드를 사용하십시오.</translation>
    </message>
    <message>
        <source>Installing CUDA or copying a driver file does not help: software cannot replace the GPU.</source>
        <translation>CUDA를 설치하거나 드라이버 파일을 복사해도 해결되지 않습니다. 소프트웨어는 GPU를 대신할 수 없습니다.</translation>
    </message>
    <message>
        <source>The program stops when it loads its model, or gives meaningless results.</source>
        <translation>모델을 로드할 때 프로그램이 중지되거나 의미 없는 결과가 나옵니다.</translation>
    </message>
    <message>
        <source>Check the program with gpuready first: a program that has fallen back to the CPU shows the same message.</source>
        <translation>먼저 gpuready로 프로그램을 점검하십시오. CPU로 전환된 경우에도 같은 메시지가 표시됩니다.</translation>
    </message>
    <message>
        <source>In ROCm 4.5 and later, AMD’s OpenCL platform does not list %1.</source>
        <extracomment>%1 is a GPU’s name.</extracomment>
        <translation>ROCm 4.5 이상에서는 AMD OpenCL 플랫폼에 이 GPU(%1)가 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Do not upgrade ROCm: version 7 cannot use these GPUs at all.</source>
        <translation>ROCm을 업그레이드하지 마십시오. 버전 7에서는 이러한 GPU를 전혀 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>OpenCL lists an unnecessary platform</source>
        <translation>OpenCL에 불필요한 플랫폼이 있습니다</translation>
    </message>
    <message>
        <source>%1 has no devices, or duplicates another platform. A program that picks it can fail.</source>
        <extracomment>%1 is the name of an OpenCL platform.</extracomment>
        <translation>%1 플랫폼은 장치가 없거나 다른 플랫폼과 중복됩니다. 이 플랫폼을 선택한 프로그램은 실패할 수 있습니다.</translation>
    </message>
    <message>
        <source>Select the GPU maker’s platform in your program. Remove the extra platform only if nothing needs it.</source>
        <translation>프로그램에서 GPU 제조사의 플랫폼을 선택하십시오. 불필요한 플랫폼은 사용하는 곳이 없을 때만 제거하십시오.</translation>
    </message>
    <message>
        <source>An extra OpenCL platform interferes with programs</source>
        <translation>불필요한 OpenCL 플랫폼이 프로그램을 방해합니다</translation>
    </message>
    <message>
        <source>The registered library %1 cannot be found, so that platform is left out with no message.</source>
        <extracomment>%1 is a library’s file name or path.</extracomment>
        <translation>등록된 %1 파일을 찾을 수 없어 그 플랫폼이 아무 알림 없이 제외됩니다.</translation>
    </message>
    <message>
        <source>Install that OpenCL driver again, or remove the registration if it is no longer needed.</source>
        <translation>그 OpenCL 드라이버를 다시 설치하거나, 불필요한 등록이면 제거하십시오.</translation>
    </message>
    <message>
        <source>The registered library %1 does not load, or crashes when it is loaded.</source>
        <extracomment>%1 is a library’s file name or path.</extracomment>
        <translation>등록된 %1 파일이 로드되지 않거나 로드 중에 비정상 종료됩니다.</translation>
    </message>
    <message>
        <source>Correct or disable the entry in /etc/OpenCL/vendors. “gpuready fix” can do this automatically.</source>
        <translation>/etc/OpenCL/vendors에서 문제가 있는 항목을 바로잡거나 비활성화하십시오. “gpuready fix”로 자동 해결할 수 있습니다.</translation>
    </message>
    <message>
        <source>An OpenCL entry points to a library that cannot be loaded</source>
        <translation>OpenCL 등록 정보가 로드할 수 없는 라이브러리를 가리킵니다</translation>
    </message>
    <message>
        <source>Reinstalling repeatedly does not help: an old entry often belongs to no package, so it is not removed.</source>
        <translation>재설치를 반복해도 해결되지 않습니다. 오래된 항목은 어느 패키지에도 속하지 않아 그대로 남는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Make sure that the system loader is found first. Do not remove the system loader.</source>
        <translation>시스템 로더가 먼저 발견되도록 하십시오. 시스템 로더는 제거하지 마십시오.</translation>
    </message>
    <message>
        <source>An old OpenCL loader is used instead of the system loader</source>
        <translation>오래된 OpenCL 로더가 시스템 로더 대신 사용됩니다</translation>
    </message>
    <message>
        <source>The problem is marked “Fixed”. If there is no “Fix” button, a command that starts with “export” is shown instead.</source>
        <translation>이 문제에 “해결했습니다”라고 표시됩니다. “해결” 버튼이 없는 경우에는 대신 “export”로 시작하는 명령이 표시되어 있습니다.</translation>
    </message>
    <message>
        <source>If a command is shown instead, run it in a terminal, and start your program from the same terminal.</source>
        <translation>대신 명령이 표시되면 터미널에서 그 명령을 실행하고 같은 터미널에서 프로그램을 시작하십시오.</translation>
    </message>
    <message>
        <source>Do not remove the system loader: other programs need it.</source>
        <translation>시스템 로더는 다른 프로그램에 필요하므로 제거하지 마십시오.</translation>
    </message>
    <message>
        <source>OpenCL detects no GPU</source>
        <translation>OpenCL이 GPU를 인식하지 못합니다</translation>
    </message>
    <message>
        <source>No .icd file points to %1, so OpenCL programs do not see its devices. CUDA is not affected.</source>
        <extracomment>%1 is a library’s file name.</extracomment>
        <translation>%1 라이브러리를 지정하는 .icd 파일이 없어 OpenCL 프로그램이 그 장치를 인식하지 못합니다. CUDA에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Register the driver with the OpenCL loader. There is no need to reinstall it.</source>
        <translation>드라이버를 OpenCL 로더에 등록하십시오. 다시 설치할 필요는 없습니다.</translation>
    </message>
    <message>
        <source>Install an OpenCL driver that supports this GPU. Mesa’s driver also needs RUSTICL_ENABLE to be set.</source>
        <translation>이 GPU를 지원하는 OpenCL 드라이버를 설치하십시오. Mesa의 경우 RUSTICL_ENABLE 설정도 필요합니다.</translation>
    </message>
    <message>
        <source>A setting keeps an OpenCL driver from being found</source>
        <translation>설정 때문에 OpenCL 드라이버가 검색되지 않습니다</translation>
    </message>
    <message>
        <source>Install your distribution’s OpenCL package for your GPU’s maker.</source>
        <translation>배포판에서 GPU 제조사에 맞는 OpenCL 패키지를 설치하십시오.</translation>
    </message>
    <message>
        <source>If the driver is already installed, run “gpuready fix” to register it.</source>
        <translation>드라이버가 이미 설치되어 있으면 “gpuready fix” 명령을 실행하여 등록하십시오.</translation>
    </message>
    <message>
        <source>Installing OpenCL headers, an SDK or another loader does not help: none of them contains a GPU driver.</source>
        <translation>OpenCL 헤더, SDK 또는 다른 로더를 설치해도 해결되지 않습니다. 어디에도 GPU 드라이버는 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Your account has no permission to compute on the GPU</source>
        <translation>이 계정에는 GPU로 계산할 권한이 없습니다</translation>
    </message>
    <message>
        <source>NVIDIA’s apt repository is configured incorrectly</source>
        <translation>NVIDIA apt 저장소 설정이 잘못되었습니다</translation>
    </message>
    <message>
        <source>apt cannot update NVIDIA’s packages. Sometimes it cannot update any package.</source>
        <translation>apt로 NVIDIA 패키지를 업데이트할 수 없습니다. 다른 패키지까지 전혀 업데이트할 수 없는 경우도 있습니다.</translation>
    </message>
    <message>
        <source>Only one entry for NVIDIA’s CUDA repository remains, and it contains “signed-by”.</source>
        <translation>NVIDIA CUDA 저장소 항목이 하나만 남고, 그 항목에 “signed-by”가 들어 있습니다.</translation>
    </message>
    <message>
        <source>Programs that need it cannot start.</source>
        <translation>이를 사용하는 프로그램은 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>The next page lists the components, each with a check box.</source>
        <translation>다음 화면에 구성 요소 목록이 확인란과 함께 표시됩니다.</translation>
    </message>
    <message>
        <source>Find the component that failed in /var/log/cuda-installer.log, and run the installer again.</source>
        <translation>/var/log/cuda-installer.log에서 실패한 구성 요소를 확인하고 설치 프로그램을 다시 실행하십시오.</translation>
    </message>
    <message>
        <source>After the license, the installer lists the components, with “[X]” beside those that are selected.</source>
        <translation>라이선스 화면 다음에 구성 요소 목록이 표시되며 선택된 항목에는 “[X]” 표시가 있습니다.</translation>
    </message>
    <message>
        <source>A component of NVIDIA’s installer fails</source>
        <translation>NVIDIA 설치 프로그램에서 일부 구성 요소의 설치가 실패합니다</translation>
    </message>
    <message>
        <source>The CUDA Toolkit is only partly installed.</source>
        <translation>CUDA Toolkit이 일부만 설치된 상태로 남습니다.</translation>
    </message>
    <message>
        <source>Clear the check box of the component that failed, such as Nsight, and install the rest.</source>
        <translation>Nsight 등 실패한 구성 요소의 선택을 해제하고 나머지를 설치하십시오.</translation>
    </message>
    <message>
        <source>The installer ends with a summary that lists no failed component.</source>
        <translation>마지막에 설치 결과 요약이 표시되며 실패한 구성 요소가 없습니다.</translation>
    </message>
    <message>
        <source>Repeating the same installation does not help: it stops at the same component.</source>
        <translation>같은 설정으로 설치를 반복해도 해결되지 않습니다. 같은 구성 요소에서 멈춥니다.</translation>
    </message>
    <message>
        <source>XLA compiles GPU code when training starts, but files that it needs are not on its search path: %1</source>
        <extracomment>%1 is a list of file names.</extracomment>
        <translation>XLA는 학습이 시작될 때 GPU 코드를 컴파일하지만 필요한 파일이 검색 경로에 없습니다: %1</translation>
    </message>
    <message>
        <source>Install the CUDA Toolkit’s compiler, and specify the folder that contains “nvvm” with --xla_gpu_cuda_data_dir in XLA_FLAGS.</source>
        <translation>CUDA Toolkit의 컴파일러를 설치하고 “nvvm” 폴더가 있는 폴더를 XLA_FLAGS의 --xla_gpu_cuda_data_dir 옵션으로 지정하십시오.</translation>
    </message>
    <message>
        <source>The CUDA compiler’s components cannot be found</source>
        <translation>CUDA 컴파일러의 구성 요소를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>The CUDA Toolkit’s folder has ptxas in bin, and a folder named nvvm.</source>
        <translation>CUDA Toolkit 폴더에 nvvm 폴더가 있고 bin 안에 ptxas가 있습니다.</translation>
    </message>
    <message>
        <source>Specify the CUDA Toolkit’s folder in XLA_FLAGS. “gpuready fix” can do this automatically.</source>
        <translation>XLA_FLAGS에 CUDA Toolkit 폴더를 지정하십시오. “gpuready fix”로 자동 해결할 수 있습니다.</translation>
    </message>
    <message>
        <source>Setting CUDA_DIR does not help: the error mentions it, but nothing reads it.</source>
        <translation>CUDA_DIR 변수를 설정해도 해결되지 않습니다. 오류에 언급되지만 실제로는 사용되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 needs administrator rights</source>
        <extracomment>A headline. %1 is what the user wants to set up, such as TensorFlow 2.10.</extracomment>
        <translation>%1 설치에는 관리자 권한이 필요합니다</translation>
    </message>
    <message>
        <source>It is not known whether %1 is compatible with this PC</source>
        <extracomment>A headline. %1 is what the user wants to run, such as PyTorch 2.5.</extracomment>
        <translation>이 PC와 %1의 호환 여부를 알 수 없습니다</translation>
    </message>
    <message>
        <source>Total</source>
        <extracomment>The last row of a list of download sizes.</extracomment>
        <translation>합계</translation>
    </message>
    <message>
        <source>Restart the PC, and open gpuready again to continue.</source>
        <translation>PC를 다시 시작한 다음 gpuready를 다시 열어 계속하십시오.</translation>
    </message>
    <message>
        <source>If that version is not offered, download it from %1</source>
        <extracomment>%1 is the URL of NVIDIA’s driver page.</extracomment>
        <translation>그 버전이 제공되지 않으면 다음 페이지에서 다운로드하십시오: %1</translation>
    </message>
    <message>
        <source>Run the downloaded file, and choose “Express (Recommended)”. The screen may go dark for a moment.</source>
        <translation>다운로드한 파일을 실행하고 “빠른 설치(권장)”를 선택하십시오. 화면이 잠시 꺼질 수 있습니다.</translation>
    </message>
    <message>
        <source>I would like to run %1 on this PC’s GPU, but I do not have an administrator password. Could you please install the following?</source>
        <extracomment>A polite request to the IT department. %1 is a product with its version.</extracomment>
        <translation>이 PC의 GPU에서 %1 실행이 필요하지만 관리자 암호가 없습니다. 다음 항목을 설치해 주시면 감사하겠습니다.</translation>
    </message>
    <message>
        <source>If you do not have an administrator password, send this to your IT department:</source>
        <translation>관리자 암호가 없으면 다음 내용을 IT 부서에 보내십시오:</translation>
    </message>
    <message>
        <source>%1 is the version that %2 was built and tested with</source>
        <extracomment>%1 is CUDA or cuDNN with a version, %2 a framework with its version.</extracomment>
        <translation>%2의 빌드와 테스트에 사용된 버전: %1</translation>
    </message>
    <message>
        <source>%1 is the newest compatible version</source>
        <extracomment>%1 is a product with its version, such as CUDA 12.4.</extracomment>
        <translation>호환되는 최신 버전은 %1입니다</translation>
    </message>
    <message>
        <source>%1 is already installed in %2, and is compatible</source>
        <extracomment>%1 is a product with its version, %2 a folder.</extracomment>
        <translation>호환되는 버전이 이미 %2에 설치되어 있습니다: %1</translation>
    </message>
    <message>
        <source>%1 includes its own CUDA and cuDNN, so it needs only the driver</source>
        <extracomment>%1 is a framework with its version.</extracomment>
        <translation>%1에는 CUDA와 cuDNN이 포함되어 있어 드라이버만 있으면 됩니다</translation>
    </message>
    <message>
        <source>%1 is the version that you asked for, and is compatible</source>
        <extracomment>%1 is CUDA with a version.</extracomment>
        <translation>지정한 버전은 이 PC와 호환됩니다: %1</translation>
    </message>
    <message>
        <source>%1 is the newest version that this driver fully supports</source>
        <extracomment>%1 is CUDA with a version.</extracomment>
        <translation>이 드라이버가 완전히 지원하는 최신 버전은 %1입니다</translation>
    </message>
    <message>
        <source>%1 is the last version for compute capability %2, whatever the driver reports</source>
        <extracomment>%1 is cuDNN with a version, %2 a number such as 6.1.</extracomment>
        <translation>드라이버의 표시와 관계없이 Compute Capability %2 GPU를 지원하는 마지막 버전은 %1입니다</translation>
    </message>
    <message>
        <source>OpenCL is provided by the GPU’s maker or the system, so gpuready downloads nothing</source>
        <translation>OpenCL은 GPU 제조사나 시스템에서 제공하므로 gpuready는 아무것도 다운로드하지 않습니다</translation>
    </message>
    <message>
        <source>%1 is available only as an installer that needs administrator rights</source>
        <extracomment>%1 is CUDA with a version.</extracomment>
        <translation>관리자 권한이 필요한 설치 프로그램으로만 제공됩니다: %1</translation>
    </message>
    <message>
        <source>%1 cannot use a GPU directly on Windows</source>
        <extracomment>%1 is a framework, perhaps with its version.</extracomment>
        <translation>%1의 경우 Windows에서 직접 GPU를 사용할 수 없습니다</translation>
    </message>
    <message>
        <source>Install NVIDIA’s driver, so that the compute capability can be detected.</source>
        <translation>Compute Capability를 감지할 수 있도록 NVIDIA 드라이버를 설치하십시오.</translation>
    </message>
    <message>
        <source>%1 would work with this PC’s current configuration</source>
        <extracomment>%1 is an alternative: a product with its version.</extracomment>
        <translation>이 PC의 현재 구성에서 사용할 수 있는 대안: %1</translation>
    </message>
    <message>
        <source>The build takes hours.</source>
        <translation>빌드에는 몇 시간이 걸립니다.</translation>
    </message>
    <message>
        <source>%1 needs driver %2 or later, and this PC has no driver</source>
        <extracomment>%1 is a product with its version, %2 a driver version.</extracomment>
        <translation>%1에는 드라이버 %2 이상이 필요하지만 이 PC에는 드라이버가 없습니다</translation>
    </message>
    <message>
        <source>The last driver branch that supports this GPU is %1</source>
        <extracomment>%1 is a driver branch, such as 470.</extracomment>
        <translation>이 GPU를 지원하는 마지막 드라이버는 %1 계열입니다</translation>
    </message>
    <message>
        <source>This driver runs compiled code from %1, but PTX from that version needs driver %2 or later</source>
        <extracomment>%1 is CUDA with a version, %2 a driver version.</extracomment>
        <translation>이 드라이버는 %1의 컴파일된 코드를 실행할 수 있지만 PTX에는 드라이버 %2 이상이 필요합니다</translation>
    </message>
    <message>
        <source>NVIDIA’s compatibility tables for %1 are not confirmed, and cuDNN does not list that version yet</source>
        <extracomment>%1 is CUDA with a version.</extracomment>
        <translation>%1에 대한 NVIDIA 호환성 표는 확인되지 않았으며 cuDNN 지원 목록에도 이 버전이 아직 없습니다</translation>
    </message>
    <message>
        <source>CUDA %1 must be installed manually</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>CUDA %1 버전은 직접 설치해야 합니다</translation>
    </message>
    <message>
        <source>The installer’s file name is not known.</source>
        <translation>설치 프로그램의 파일 이름을 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Download it from %2 and install it, then come back here.</source>
        <extracomment>%2 is the URL of NVIDIA’s CUDA download page.</extracomment>
        <translation>%2에서 다운로드하여 설치한 다음 여기로 돌아오십시오.</translation>
    </message>
    <message>
        <source>If you have none of those versions, gpuready can download one: use the wizard, or add --venv.</source>
        <translation>이 범위의 Python이 없으면 gpuready로 다운로드할 수 있습니다. 마법사를 사용하거나 --venv 옵션을 추가하십시오.</translation>
    </message>
    <message>
        <source>Python %1 will also be downloaded</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>Python %1도 다운로드합니다</translation>
    </message>
    <message>
        <source>It is for your account only, and changes no search path, file association or other Python.</source>
        <translation>현재 사용자 전용입니다. 검색 경로, 파일 연결, 다른 Python은 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>NVIDIA’s libraries are installed only in this environment</source>
        <translation>NVIDIA 라이브러리는 이 환경 안에만 설치합니다</translation>
    </message>
    <message>
        <source>No other program is affected, and you need neither administrator rights nor an NVIDIA account.</source>
        <translation>다른 프로그램에는 영향을 주지 않으며, 관리자 권한이나 NVIDIA 계정도 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>It is specified in %2.</source>
        <extracomment>%2 is a file name, such as requirements.txt.</extracomment>
        <translation>%2에 지정되어 있습니다.</translation>
    </message>
    <message>
        <source>Change or remove that entry in the file, then try again.</source>
        <translation>파일에서 그 항목을 변경하거나 지운 뒤 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>%1 lists no framework that gpuready supports</source>
        <extracomment>%1 is a file name, such as requirements.txt.</extracomment>
        <translation>%1에 gpuready가 지원하는 프레임워크가 없습니다</translation>
    </message>
    <message>
        <source>Add the project’s framework, such as torch, to that file. Or specify it with --for.</source>
        <translation>프로젝트에서 사용하는 프레임워크(torch 등)를 그 파일에 추가하거나 --for 옵션으로 지정하십시오.</translation>
    </message>
    <message>
        <source>There is no pip package of %1, so it must be built from source</source>
        <extracomment>%1 is a framework with its version.</extracomment>
        <translation>%1의 pip 패키지가 없어 소스에서 빌드해야 합니다</translation>
    </message>
    <message>
        <source>%1 does not contain amdgpu-install.</source>
        <extracomment>%1 is an archive’s file name.</extracomment>
        <translation>%1에 amdgpu-install이 없습니다.</translation>
    </message>
    <message>
        <source>Choose a new folder, so that nothing is overwritten.</source>
        <translation>아무것도 덮어쓰지 않도록 새 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>No CUDA Toolkit with nvcc was found for %1</source>
        <extracomment>%1 is what the project is for, such as CUDA 12.4.</extracomment>
        <translation>nvcc가 포함된 %1용 CUDA Toolkit을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>No project for %1 can be created on this PC</source>
        <extracomment>%1 is what the project is for, such as PyTorch.</extracomment>
        <translation>이 PC에서 만들 수 있는 %1 프로젝트가 없습니다</translation>
    </message>
    <message>
        <source>There are starter projects for CUDA and OpenCL. On Linux there is also a build script for a TensorFlow version whose pip package does not support this GPU, if its CUDA version does.</source>
        <translation>시작용 프로젝트는 CUDA용과 OpenCL용이 있습니다. Linux에서는 pip 패키지가 이 GPU를 지원하지 않는 TensorFlow 버전의 빌드 스크립트도 만들 수 있습니다(그 TensorFlow 버전용 CUDA가 이 GPU를 지원하는 경우).</translation>
    </message>
    <message>
        <source>Install your system’s cmake package, or “C++ CMake tools for Windows” in the Visual Studio Installer.</source>
        <translation>시스템의 cmake 패키지 또는 Visual Studio Installer의 “Windows용 C++ CMake 도구”를 설치하십시오.</translation>
    </message>
    <message>
        <source>%1 has no compiled code for compute capability %2</source>
        <extracomment>%1 is a framework with its version, %2 a number such as 8.6.</extracomment>
        <translation>%1에는 Compute Capability %2용으로 컴파일된 코드가 없습니다</translation>
    </message>
    <message>
        <source>It has no compiled code for this GPU, so the driver compiles the code the first time.</source>
        <translation>이 GPU용으로 컴파일된 코드가 없어 드라이버가 처음 한 번 컴파일합니다.</translation>
    </message>
    <message>
        <source>Python %1 from the Microsoft Store will not be used</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>Microsoft Store의 Python %1 버전은 사용하지 않습니다</translation>
    </message>
    <message>
        <source>Windows redirects the files that this Python writes, and limits where it looks for DLLs.</source>
        <translation>이 Python은 Windows에 의해 파일 쓰기 위치가 바뀌고 DLL 검색 위치도 제한됩니다.</translation>
    </message>
    <message>
        <source>In Visual Studio, right-click the project, open Build Dependencies → Build Customizations, and select CUDA %1. If it is not listed, “Check this PC” can add the build customizations.</source>
        <extracomment>%1 is a version. Use Visual Studio’s own menu names.</extracomment>
        <translation>Visual Studio에서 프로젝트를 마우스 오른쪽 버튼으로 클릭하고 “빌드 종속성” → “사용자 지정 빌드”를 열어 CUDA %1 항목을 선택하십시오. 목록에 없으면 “이 PC 점검”으로 사용자 지정 빌드를 추가할 수 있습니다.</translation>
    </message>
    <message>
        <source>Copy Cuda.rules from the GPU Computing SDK’s C\common into Visual Studio’s VC\VCProjectDefaults. Right-click the project, open Custom Build Rules, and select the CUDA rule.</source>
        <translation>GPU Computing SDK의 C\common에 있는 Cuda.rules를 Visual Studio의 VC\VCProjectDefaults에 복사하십시오. 프로젝트를 마우스 오른쪽 버튼으로 클릭하고 “사용자 지정 빌드 규칙”을 열어 CUDA 규칙을 선택하십시오.</translation>
    </message>
    <message>
        <source>In the project’s Properties, add $(CUDA_INC_PATH) to Additional Include Directories, $(CUDA_LIB_PATH) to Additional Library Directories, and cudart.lib to Linker → Input → Additional Dependencies.</source>
        <translation>프로젝트 속성에서 “추가 포함 디렉터리”에 $(CUDA_INC_PATH), “추가 라이브러리 디렉터리”에 $(CUDA_LIB_PATH), “링커” → “입력” → “추가 종속성”에 cudart.lib를 추가하십시오.</translation>
    </message>
    <message>
        <source>To make Visual Studio recognize .cu files</source>
        <translation>Visual Studio가 .cu 파일을 인식하게 하려면</translation>
    </message>
    <message>
        <source>To add CUDA to an existing project</source>
        <translation>기존 프로젝트에 CUDA를 추가하려면</translation>
    </message>
    <message>
        <source>To uninstall an old CUDA Toolkit</source>
        <translation>이전 CUDA Toolkit을 제거하려면</translation>
    </message>
    <message>
        <source>Several CUDA Toolkits can be installed side by side, so remove one only if nothing needs it. To remove one that gpuready installed, choose “Undo”.</source>
        <translation>CUDA Toolkit은 여러 버전을 함께 설치해 둘 수 있으므로 어디에서도 쓰지 않을 때만 제거하십시오. gpuready로 설치한 CUDA Toolkit을 제거하려면 “되돌리기”를 선택하십시오.</translation>
    </message>
    <message>
        <source>In Settings → Apps, uninstall each NVIDIA CUDA entry with the old version. Keep NVIDIA Graphics Driver.</source>
        <translation>“설정” → “앱”에서 이전 버전의 NVIDIA CUDA 항목을 모두 제거하십시오. NVIDIA 그래픽 드라이버는 남겨 두십시오.</translation>
    </message>
    <message>
        <source>With sudo, run cuda-uninstaller or uninstall_cuda in the old CUDA Toolkit’s bin folder. If it was installed from packages, remove the packages of that version, such as cuda-toolkit-11-8. Keep the driver’s packages.</source>
        <translation>이전 CUDA Toolkit의 bin 폴더에 있는 cuda-uninstaller 또는 uninstall_cuda를 sudo로 실행하십시오. 패키지로 설치했다면 cuda-toolkit-11-8 등 그 버전의 패키지를 제거하십시오. 드라이버 패키지는 남겨 두십시오.</translation>
    </message>
    <message>
        <source>Choose “Check this PC” to find any environment variables left by the old CUDA Toolkit.</source>
        <translation>“이 PC 점검”을 선택하여 이전 CUDA Toolkit의 환경 변수가 남아 있는지 확인하십시오.</translation>
    </message>
    <message>
        <source>To build and run the project</source>
        <translation>프로젝트를 빌드하고 실행하려면</translation>
    </message>
    <message>
        <source>You can move this folder. After moving it, delete its build folder, which records the old location.</source>
        <translation>이 폴더는 옮길 수 있습니다. 옮긴 뒤에는 이전 위치가 기록된 build 폴더를 삭제하십시오.</translation>
    </message>
    <message>
        <source>These settings are for the PC where the project was made. On another PC, CMake detects them automatically.</source>
        <translation>프로젝트를 만든 PC에 맞춘 설정입니다. 다른 PC에서는 CMake가 자동으로 감지합니다.</translation>
    </message>
    <message>
        <source>The program is created directly in the build folder.</source>
        <translation>프로그램은 build 폴더 바로 아래에 만들어집니다.</translation>
    </message>
    <message>
        <source>Any call can fail, and only its return value shows the failure.</source>
        <translation>어느 호출이든 실패할 수 있으며, 실패는 반환값으로만 알 수 있습니다.</translation>
    </message>
    <message>
        <source>Uses the first GPU found on any platform, or another device if there is no GPU.</source>
        <translation>플랫폼에 관계없이 처음 찾은 GPU를 사용합니다. GPU가 없으면 다른 장치를 사용합니다.</translation>
    </message>
    <message>
        <source>Builds TensorFlow for a GPU that its pip package does not support. With --check, it checks the requirements without building.</source>
        <translation>pip 패키지가 지원하지 않는 GPU용으로 TensorFlow를 빌드합니다. --check를 붙이면 빌드하지 않고 필수 구성 요소를 확인하기만 합니다.</translation>
    </message>
    <message>
        <source>Tool locations. An environment variable of the same name overrides each.</source>
        <translation>각 도구의 위치입니다. 같은 이름의 환경 변수로 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>This version has its list of supported GPUs in its source code.</source>
        <translation>이 버전에서는 지원하는 GPU가 소스 코드에 직접 적혀 있습니다.</translation>
    </message>
    <message>
        <source>XLA does not support GPUs below compute capability 3.5, so XLA is not built.</source>
        <translation>XLA는 Compute Capability 3.5 미만의 GPU를 지원하지 않으므로 빌드에서 제외합니다.</translation>
    </message>
    <message>
        <source>The pip package is built. Install and test it with these commands:</source>
        <translation>pip 패키지를 빌드했습니다. 다음 명령으로 설치하고 테스트하십시오:</translation>
    </message>
    <message>
        <source>gpuready’s own errors</source>
        <extracomment>A heading in a report.</extracomment>
        <translation>gpuready 자체의 오류</translation>
    </message>
    <message>
        <source>No OpenCL runtime that is still maintained supports this GPU on this system.</source>
        <translation>이 시스템에는 이 GPU를 지원하면서 계속 유지 관리되는 OpenCL 런타임이 없습니다.</translation>
    </message>
    <message>
        <source>Install the GPU maker’s own display driver, which includes OpenCL. The driver from Windows Update may not include it.</source>
        <translation>GPU 제조사의 디스플레이 드라이버를 설치하십시오. OpenCL도 포함되어 있습니다. Windows 업데이트의 드라이버에는 없을 수 있습니다.</translation>
    </message>
    <message>
        <source>Install Intel’s compute runtime, version 24.35 or earlier. Later versions do not support this GPU. If your distribution has a later version, download intel-opencl-icd-legacy1 from https://github.com/intel/compute-runtime/releases</source>
        <translation>Intel 컴퓨트 런타임 버전 24.35 이하를 설치하십시오. 그보다 높은 버전은 이 GPU를 지원하지 않습니다. 배포판의 버전이 더 높으면 다음 주소에서 intel-opencl-icd-legacy1을 다운로드하십시오: https://github.com/intel/compute-runtime/releases</translation>
    </message>
    <message>
        <source>Enable the GPU in Rusticl. Until then, the GPU is not listed.</source>
        <translation>Rusticl에서 GPU를 활성화하십시오. 활성화하기 전에는 GPU가 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Add your account to the groups that have permission to use the GPU.</source>
        <translation>GPU 사용 권한이 있는 그룹에 본인의 계정을 추가하십시오.</translation>
    </message>
    <message>
        <source>The current ROCm does not support this GPU. AMD’s legacy package (amdgpu-pro) does, but only on the distribution that it was made for, such as Ubuntu 20.04.</source>
        <translation>현재의 ROCm은 이 GPU를 지원하지 않습니다. AMD의 이전 패키지(amdgpu-pro)는 지원하지만, 그 패키지의 대상 배포판(예: Ubuntu 20.04)에서만 사용할 수 있습니다.</translation>
    </message>
    <message>
        <source>To build from source</source>
        <translation>소스에서 빌드하려면</translation>
    </message>
    <message>
        <source>The build script checks each of the following before it starts.</source>
        <translation>빌드 스크립트는 시작하기 전에 다음을 하나씩 확인합니다.</translation>
    </message>
    <message>
        <source>CUDA %1 needs the C++ tools of Visual Studio %2 to %3. Install those before the CUDA Toolkit.</source>
        <extracomment>%1 is a CUDA version. %2 and %3 are years, such as 2017 and 2022.</extracomment>
        <translation>CUDA %1에는 Visual Studio %2~%3의 C++ 도구가 필요합니다. CUDA Toolkit보다 먼저 설치하십시오.</translation>
    </message>
    <message>
        <source>CUDA %1 needs an older C++ compiler. Its Release Notes list the supported compilers.</source>
        <extracomment>%1 is a version. “Release Notes” is the title of NVIDIA’s English document.</extracomment>
        <translation>CUDA %1에는 이전 버전의 C++ 컴파일러가 필요합니다. 지원되는 컴파일러는 CUDA의 Release Notes에 나와 있습니다.</translation>
    </message>
    <message>
        <source>This package was made for %1, and this PC has %2. Do not install it here: the desktop might no longer start.</source>
        <extracomment>%1 and %2 are operating systems, such as Ubuntu 20.04.</extracomment>
        <translation>이 패키지는 %1용이지만 이 PC는 %2입니다. 데스크톱이 시작되지 않을 수 있으므로 설치하지 마십시오.</translation>
    </message>
    <message>
        <source>The installer runs as root, and adds AMD’s packages to the system. AMD publishes no checksum for it, so run it only if you downloaded it from amd.com yourself. gpuready cannot undo the installation, but amdgpu-uninstall can.</source>
        <translation>설치 프로그램은 root로 실행되며 AMD의 패키지를 시스템에 추가합니다. AMD는 체크섬을 공개하지 않으므로 amd.com에서 직접 받은 경우에만 실행하십시오. gpuready로는 되돌릴 수 없지만 amdgpu-uninstall로 제거할 수 있습니다.</translation>
    </message>
    <message>
        <source>Unpack the archive, and run its installer.</source>
        <translation>압축을 풀고 설치 프로그램을 실행하십시오.</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <extracomment>The status of a report file, and a heading over such files.</extracomment>
        <translation>읽을 수 없음</translation>
    </message>
    <message>
        <source>Ask the user to open gpuready, choose “Support”, and read out the box at the top.</source>
        <translation>사용자에게 gpuready를 열어 “지원”을 선택하고 화면 위쪽 상자의 내용을 읽어 달라고 요청하십시오.</translation>
    </message>
    <message>
        <source>You learn the GPU, the driver, what the user wants to run, and up to three problem numbers, which you can look up below.</source>
        <translation>GPU, 드라이버, 용도와 최대 세 개의 문제 번호를 알 수 있습니다. 문제 번호의 뜻은 아래에서 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>You see the same picture and problems as the user, in your own language.</source>
        <translation>사용자 화면과 같은 구성도와 문제가 본인의 언어로 표시됩니다.</translation>
    </message>
    <message>
        <source>Check the connection and the proxy, then try again. The download resumes where it stopped.</source>
        <translation>연결과 프록시를 확인한 다음 다시 시도하십시오. 중단된 지점부터 이어서 받습니다.</translation>
    </message>
    <message>
        <source>The server refused the request, or sent a web page instead of the file</source>
        <translation>서버가 요청을 거부했거나 파일 대신 웹 페이지를 보냈습니다</translation>
    </message>
    <message>
        <source>The file to download was not found</source>
        <translation>다운로드할 파일을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>The size or SHA-256 of %1 does not match the catalog, so the file was not used.</source>
        <extracomment>%1 is a downloaded file.</extracomment>
        <translation>%1 파일은 크기 또는 SHA-256이 카탈로그와 달라 사용하지 않았습니다.</translation>
    </message>
    <message>
        <source>Save the file in %3, and gpuready will find it there.</source>
        <extracomment>%3 is a folder.</extracomment>
        <translation>파일을 %3에 저장하십시오. gpuready가 자동으로 찾습니다.</translation>
    </message>
    <message>
        <source>%1 needs about %2 MiB, and has %3 MiB free.</source>
        <extracomment>%1 is a folder, %2 and %3 are numbers.</extracomment>
        <translation>%1에 약 %2 MiB가 필요하지만 여유 공간은 %3 MiB입니다.</translation>
    </message>
    <message>
        <source>It needs cuDNN %3 or later, with the same major version.</source>
        <extracomment>%3 is a version.</extracomment>
        <translation>주 버전이 같은 cuDNN %3 이상이 필요합니다.</translation>
    </message>
    <message>
        <source>gpuready will not run this installer with administrator rights</source>
        <translation>이 설치 프로그램은 관리자 권한으로 실행하지 않습니다</translation>
    </message>
    <message>
        <source>%1 has no known SHA-256 and no valid NVIDIA signature.</source>
        <extracomment>%1 is the installer’s path.</extracomment>
        <translation>%1에는 알려진 SHA-256도, 유효한 NVIDIA 서명도 없습니다.</translation>
    </message>
    <message>
        <source>If you trust the installer, run this command yourself, then set up again: %2</source>
        <extracomment>%2 is a command.</extracomment>
        <translation>설치 프로그램을 신뢰할 수 있다면 다음 명령을 직접 실행한 뒤 설치를 다시 진행하십시오: %2</translation>
    </message>
    <message>
        <source>It does not change your driver. The remaining changes are shown for review afterward.</source>
        <translation>드라이버는 변경되지 않습니다. 나머지 변경 내용은 그다음에 검토할 수 있습니다.</translation>
    </message>
    <message>
        <source>To switch this link too, run: %2</source>
        <extracomment>%2 is a command.</extracomment>
        <translation>이 링크도 전환하려면 다음 명령을 실행하십시오: %2</translation>
    </message>
    <message>
        <source>The proxy blocked the request (%1).</source>
        <extracomment>%1 is a URL, or the program that made the request, such as pip.</extracomment>
        <translation>요청이 프록시에서 차단되었습니다(%1).</translation>
    </message>
    <message>
        <source>Without this library, the installer would stop immediately.</source>
        <translation>이 라이브러리가 없으면 설치 프로그램이 바로 중지됩니다.</translation>
    </message>
    <message>
        <source>Install the system package that contains this library, then try again.</source>
        <translation>이 라이브러리가 들어 있는 시스템 패키지를 설치한 후 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>Another user’s log file blocks the installer</source>
        <translation>다른 사용자의 로그 파일 때문에 설치 프로그램을 실행할 수 없습니다</translation>
    </message>
    <message>
        <source>Ask the file’s owner or an administrator to delete it, then try again.</source>
        <translation>파일 소유자나 관리자에게 삭제를 요청한 후 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>CUDA license</source>
        <extracomment>The name of a license agreement.</extracomment>
        <translation>CUDA 라이선스</translation>
    </message>
    <message>
        <source>cuDNN license</source>
        <extracomment>The name of a license agreement.</extracomment>
        <translation>cuDNN 라이선스</translation>
    </message>
    <message>
        <source>Python license</source>
        <extracomment>The name of a license agreement.</extracomment>
        <translation>Python 라이선스</translation>
    </message>
    <message>
        <source>Visual C++ runtime license</source>
        <extracomment>The name of a license agreement.</extracomment>
        <translation>Visual C++ 런타임 라이선스</translation>
    </message>
    <message>
        <source>Check the network connection, then try again. Packages that are already downloaded are reused.</source>
        <translation>네트워크 연결을 확인한 뒤 다시 시도하십시오. 이미 받은 패키지는 다시 다운로드하지 않습니다.</translation>
    </message>
    <message>
        <source>Check the proxy settings, or ask your IT department to allow PyPI and conda-forge.</source>
        <translation>프록시 설정을 확인하거나 IT 부서에 PyPI와 conda-forge 접속 허용을 요청하십시오.</translation>
    </message>
    <message>
        <source>Check the PC’s date. If your network inspects HTTPS, ask your IT department for its certificate file, and specify that file in the environment variables PIP_CERT and CONDA_SSL_VERIFY.</source>
        <translation>PC의 날짜를 확인하십시오. HTTPS 통신을 검사하는 네트워크라면 IT 부서에서 인증서 파일을 받아 PIP_CERT 및 CONDA_SSL_VERIFY 환경 변수에 지정하십시오.</translation>
    </message>
    <message>
        <source>No file compatible with this operating system and Python was found (%1).</source>
        <extracomment>%1 is pip, micromamba or the word “bundle”.</extracomment>
        <translation>이 운영 체제 및 Python과 호환되는 파일을 찾지 못했습니다(%1).</translation>
    </message>
    <message>
        <source>Check the package’s name and version, and that your mirror or bundle contains it.</source>
        <translation>패키지 이름과 버전이 올바른지, 미러나 번들에 들어 있는지 확인하십시오.</translation>
    </message>
    <message>
        <source>The package versions are not compatible with each other</source>
        <translation>패키지 버전이 서로 호환되지 않습니다</translation>
    </message>
    <message>
        <source>Loosen one of the version requirements shown, then try again.</source>
        <translation>표시된 버전 조건 중 하나를 완화한 뒤 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>It is the program that downloads Python. gpuready’s own packages include it.</source>
        <translation>Python을 다운로드하는 데 쓰는 프로그램입니다. gpuready 배포 패키지에는 포함되어 있습니다.</translation>
    </message>
    <message>
        <source>These libraries cannot be installed only for this program</source>
        <translation>이 라이브러리는 이 프로그램 전용으로 설치할 수 없습니다</translation>
    </message>
    <message>
        <source>Create the bundle again with --os %2.</source>
        <extracomment>%2 is windows or linux.</extracomment>
        <translation>--os %2 옵션을 붙여 번들을 다시 만드십시오.</translation>
    </message>
    <message>
        <source>gpuready has not installed anything with this name: %1</source>
        <extracomment>%1 is the name that the user typed.</extracomment>
        <translation>gpuready로 설치한 항목 중에 이 이름은 없습니다: %1</translation>
    </message>
    <message>
        <source>%1 is not removed, because an environment needs it</source>
        <extracomment>%1 is an installed item, such as a Python or a CUDA Toolkit.</extracomment>
        <translation>사용하는 환경이 있어 삭제하지 않습니다: %1</translation>
    </message>
    <message>
        <source>%1 is not removed, because it is the selected CUDA Toolkit</source>
        <extracomment>%1 is the name of an installed CUDA Toolkit.</extracomment>
        <translation>현재 선택된 CUDA Toolkit이므로 삭제하지 않습니다: %1</translation>
    </message>
    <message>
        <source>Later changes depend on its settings.</source>
        <translation>이후의 변경이 이 설정을 전제로 합니다.</translation>
    </message>
    <message>
        <source>Switch to another CUDA version or undo those changes, then remove this CUDA Toolkit.</source>
        <translation>다른 CUDA 버전으로 전환하거나 그 변경을 되돌린 뒤 이 CUDA Toolkit을 삭제하십시오.</translation>
    </message>
    <message>
        <source>Open a terminal (Command Prompt on Windows) yourself, and run this file: %1</source>
        <extracomment>%1 is a script’s path.</extracomment>
        <translation>터미널(Windows에서는 명령 프롬프트)을 직접 열고 다음 파일을 실행하십시오: %1</translation>
    </message>
    <message>
        <source>%1 contains an entry that points outside the archive or is not a file: %2</source>
        <extracomment>%1 is an archive’s file name, %2 an entry in it.</extracomment>
        <translation>%1에 압축 파일 외부를 가리키거나 파일이 아닌 항목이 있습니다: %2</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 GiB or %3 entries, or is nested too deeply.</source>
        <extracomment>%1 is an archive’s file name, %2 and %3 are numbers.</extracomment>
        <translation>%1 파일이 한도(%2 GiB 또는 항목 %3개)를 넘었거나 중첩 단계가 너무 깊습니다.</translation>
    </message>
    <message>
        <source>%1 contains no cuDNN library.</source>
        <extracomment>%1 is an archive’s file name.</extracomment>
        <translation>%1에 cuDNN 라이브러리가 없습니다.</translation>
    </message>
    <message>
        <source>The archive contains more than one cuDNN</source>
        <translation>압축 파일에 여러 cuDNN이 섞여 있습니다</translation>
    </message>
    <message>
        <source>Unknown program to run: %1</source>
        <extracomment>%1 is what the user typed after --for.</extracomment>
        <translation>알 수 없는 실행 대상입니다: %1</translation>
    </message>
    <message>
        <source>You can specify: %2</source>
        <extracomment>%2 is a list of the values that --for accepts.</extracomment>
        <translation>지정할 수 있는 값: %2</translation>
    </message>
    <message>
        <source>Specify a name such as “RTX 3060”, or a PCI ID such as 10de:2504.</source>
        <translation>“RTX 3060” 같은 이름이나 10de:2504 같은 PCI ID를 지정하십시오.</translation>
    </message>
    <message>
        <source>Specify your GPU’s PCI ID.</source>
        <translation>사용 중인 GPU의 PCI ID를 지정하십시오.</translation>
    </message>
    <message>
        <source>Specify the interpreter itself, or the environment’s folder.</source>
        <translation>인터프리터 파일이나 환경의 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>This file cannot be opened as a report</source>
        <translation>이 파일은 보고서로 열 수 없습니다</translation>
    </message>
    <message>
        <source>%1 is not a readable folder, or contains more than %2 files.</source>
        <extracomment>%1 is a path, %2 a number.</extracomment>
        <translation>%1 경로는 읽을 수 있는 폴더가 아니거나 파일이 %2개를 넘습니다.</translation>
    </message>
    <message>
        <source>Ask support staff for the code again. It has only digits, in groups of three.</source>
        <translation>지원 담당자에게 코드를 다시 문의하십시오. 해결 코드는 세 자리씩 끊은 숫자로만 되어 있습니다.</translation>
    </message>
    <message>
        <source>This version of gpuready does not recognize that fix code</source>
        <translation>이 버전의 gpuready에서 인식할 수 없는 해결 코드입니다</translation>
    </message>
    <message>
        <source>Check the code again. If it is correct, update gpuready.</source>
        <translation>코드를 다시 한번 확인하십시오. 코드가 맞다면 gpuready를 업데이트하십시오.</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 MiB.</source>
        <extracomment>%1 is a file, %2 a number.</extracomment>
        <translation>%1의 크기가 한도(%2 MiB)를 넘습니다.</translation>
    </message>
    <message>
        <source>%1 contains other files, so it is not changed.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1에 다른 파일이 있어 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Move those files elsewhere, or choose another folder.</source>
        <translation>파일을 다른 곳으로 옮기거나 다른 폴더를 선택하십시오.</translation>
    </message>
    <message>
        <source>cuDNN is installed into a CUDA Toolkit.</source>
        <translation>cuDNN은 CUDA Toolkit 안에 설치됩니다.</translation>
    </message>
    <message>
        <source>Install the CUDA Toolkit first, or specify the folder that it is in.</source>
        <translation>먼저 CUDA Toolkit을 설치하거나 설치된 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>%1 contains neither bin/nvcc nor the CUDA runtime library.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1에 bin/nvcc도 CUDA 런타임 라이브러리도 없습니다.</translation>
    </message>
    <message>
        <source>Specify the CUDA Toolkit’s top folder, the one that contains bin and include.</source>
        <translation>bin과 include가 들어 있는 CUDA Toolkit의 최상위 폴더를 지정하십시오.</translation>
    </message>
    <message>
        <source>This folder cannot be added to a search path</source>
        <translation>이 폴더는 검색 경로에 추가할 수 없습니다</translation>
    </message>
    <message>
        <source>The name %1 contains a character that search paths treat specially, such as a colon or a semicolon.</source>
        <extracomment>%1 is a folder’s path.</extracomment>
        <translation>%1 폴더의 이름에 콜론이나 세미콜론처럼 검색 경로에서 특별한 의미를 갖는 문자가 있습니다.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit in %1 has no cuDNN.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1의 CUDA Toolkit에 cuDNN이 없습니다.</translation>
    </message>
    <message>
        <source>Download the archive from %2 and specify it with --cudnn.</source>
        <extracomment>%2 is the URL of NVIDIA’s cuDNN page.</extracomment>
        <translation>%2에서 압축 파일을 다운로드하여 --cudnn 옵션으로 지정하십시오.</translation>
    </message>
    <message>
        <source>The license has not been accepted</source>
        <translation>라이선스에 동의하지 않았습니다</translation>
    </message>
    <message>
        <source>Read the license, then add --accept-license.</source>
        <translation>라이선스를 읽은 다음 --accept-license 옵션을 추가하십시오.</translation>
    </message>
    <message>
        <source>Add --yes to continue without being asked.</source>
        <translation>확인 없이 진행하려면 --yes 옵션을 추가하십시오.</translation>
    </message>
    <message>
        <source>An earlier change must be finished or undone first</source>
        <translation>먼저 이전 변경을 완료하거나 되돌려야 합니다</translation>
    </message>
    <message>
        <source>The CUDA Toolkit is not the version that you asked for</source>
        <translation>CUDA Toolkit이 지정한 버전이 아닙니다</translation>
    </message>
    <message>
        <source>The CUDA Toolkit in %1 is not CUDA %2.</source>
        <extracomment>%1 is a folder, %2 a version.</extracomment>
        <translation>%1의 CUDA Toolkit은 CUDA %2 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>There is not enough space to write %1.</source>
        <extracomment>%1 is a file or folder.</extracomment>
        <translation>공간이 부족하여 %1 항목을 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is being used by: %2</source>
        <extracomment>%1 is a file, %2 a list of programs.</extracomment>
        <translation>다음 프로그램이 %1 파일을 사용하고 있습니다: %2</translation>
    </message>
    <message>
        <source>Another program is using %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>다른 프로그램이 %1 파일을 사용하고 있습니다.</translation>
    </message>
    <message>
        <source>%1 has changed since the review.</source>
        <extracomment>%1 is a file, folder, variable, group or change.</extracomment>
        <translation>%1의 상태가 검토할 때와 다릅니다.</translation>
    </message>
    <message>
        <source>Canceled</source>
        <extracomment>The title shown after the user cancels an operation.</extracomment>
        <translation>취소되었습니다</translation>
    </message>
    <message>
        <source>Administrator rights were not granted</source>
        <translation>관리자 권한이 허용되지 않았습니다</translation>
    </message>
    <message>
        <source>Administrator rights could not be obtained</source>
        <translation>관리자 권한을 얻을 수 없습니다</translation>
    </message>
    <message>
        <source>gpuready does not do this with administrator rights: %1</source>
        <extracomment>%1 is the refused step, or the path or name that it would change.</extracomment>
        <translation>gpuready는 다음 작업을 관리자 권한으로 수행하지 않습니다: %1</translation>
    </message>
    <message>
        <source>%1 is not installed, so gpuready cannot ask for the password.</source>
        <extracomment>%1 is a program: pkexec or sudo.</extracomment>
        <translation>%1 프로그램이 설치되어 있지 않아 암호를 요청할 수 없습니다.</translation>
    </message>
    <message>
        <source>Install that program, or run “gpuready install” as root.</source>
        <translation>그 프로그램을 설치하거나 root 계정으로 “gpuready install”을 실행하십시오.</translation>
    </message>
    <message>
        <source>gpuready cannot handle the name %1 correctly. Continuing would write to a different folder.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>gpuready가 %1의 이름을 올바르게 처리할 수 없습니다. 계속하면 다른 폴더에 쓰게 됩니다.</translation>
    </message>
    <message>
        <source>A network folder is not responding</source>
        <translation>네트워크 폴더가 응답하지 않습니다</translation>
    </message>
    <message>
        <source>Any program that looks in %1 will hang, and your settings point to that folder.</source>
        <extracomment>%1 is a network folder.</extracomment>
        <translation>%1 폴더를 참조하는 프로그램은 멈추며, 현재 설정이 이 폴더를 가리키고 있습니다.</translation>
    </message>
    <message>
        <source>Reconnect or unmount the folder, then try again.</source>
        <translation>폴더를 다시 연결하거나 마운트를 해제한 후 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>A folder that was changed cannot be found</source>
        <translation>변경했던 폴더를 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>%1 cannot be found, so nothing has been undone.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 폴더를 찾을 수 없어 아무것도 되돌리지 않았습니다.</translation>
    </message>
    <message>
        <source>Connect the folder’s disk, then try again. If the folder no longer exists, undo the rest (gpuready undo --abandon).</source>
        <translation>폴더가 있는 디스크를 연결한 후 다시 시도하십시오. 폴더가 더 이상 존재하지 않으면 나머지를 되돌리십시오(gpuready undo --abandon).</translation>
    </message>
    <message>
        <source>The wrong value is not in the saved settings, and no program can change a terminal that is already open.</source>
        <translation>잘못된 값은 저장된 설정에 들어 있지 않으며, 이미 열린 터미널은 프로그램에서 변경할 수 없습니다.</translation>
    </message>
    <message>
        <source>Open a new terminal, or type this in the current one: %1</source>
        <extracomment>%1 is one or more command lines.</extracomment>
        <translation>새 터미널을 열거나 현재 터미널에 다음을 입력하십시오: %1</translation>
    </message>
    <message>
        <source>%1 is managed by %2, so it is not changed.</source>
        <extracomment>%1 is a file, %2 a package manager.</extracomment>
        <translation>%1 파일은 %2에서 관리하므로 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Reinstall or remove the package that contains this file.</source>
        <translation>이 파일이 들어 있는 패키지를 다시 설치하거나 제거하십시오.</translation>
    </message>
    <message>
        <source>Remove the folder’s line from this file yourself, using this command: %3</source>
        <extracomment>%3 is a command that opens the file. Only the line is removed, not the folder.</extracomment>
        <translation>다음 명령으로 이 파일을 열고 문제의 폴더가 적힌 줄을 직접 지우십시오: %3</translation>
    </message>
    <message>
        <source>Settings cannot be saved for this Python</source>
        <translation>이 Python에는 전용 설정을 저장할 수 없습니다</translation>
    </message>
    <message>
        <source>You have no permission to write to the package folder of %1, so its library locations cannot be saved.</source>
        <extracomment>%1 is the path of a Python.</extracomment>
        <translation>%1의 패키지 폴더에 쓰기 권한이 없어 라이브러리 위치를 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>Ask the owner of this Python to apply the fix, or specify it with --python and start it with “gpuready run”.</source>
        <translation>이 Python의 소유자에게 해결을 요청하거나, --python으로 이 Python을 지정하고 “gpuready run”으로 시작하십시오.</translation>
    </message>
    <message>
        <source>%1 is not changed.</source>
        <extracomment>%1 is a file, a folder, a variable or a group.</extracomment>
        <translation>%1에는 변경을 적용하지 않습니다.</translation>
    </message>
    <message>
        <source>This setting applies to all users</source>
        <translation>모든 사용자에게 적용되는 설정입니다</translation>
    </message>
    <message>
        <source>The problem is in the system variable %1, which your own settings cannot fix.</source>
        <extracomment>%1 is the name of an environment variable.</extracomment>
        <translation>문제가 시스템 변수 %1에 있어 사용자 설정으로는 해결할 수 없습니다.</translation>
    </message>
    <message>
        <source>This setting cannot be applied to all users</source>
        <translation>이 설정은 “모든 사용자”에 적용할 수 없습니다</translation>
    </message>
    <message>
        <source>gpuready’s settings file was changed outside gpuready</source>
        <translation>gpuready의 설정 파일이 외부에서 변경되었습니다</translation>
    </message>
    <message>
        <source>Writing %1 again would lose its current contents.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>%1 파일을 다시 작성하면 현재 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Being added to the group %1 takes effect only at your next login.</source>
        <extracomment>%1 is the name of a Linux user group.</extracomment>
        <translation>%1 그룹에 추가한 결과는 다음 로그인부터 적용됩니다.</translation>
    </message>
    <message>
        <source>PC → GPU</source>
        <extracomment>The direction of a memory copy, beside its speed.</extracomment>
        <translation>PC → GPU</translation>
    </message>
    <message>
        <source>GPU → PC</source>
        <extracomment>The direction of a memory copy, beside its speed.</extracomment>
        <translation>GPU → PC</translation>
    </message>
    <message>
        <source>Within the GPU</source>
        <extracomment>The direction of a memory copy, beside its speed.</extracomment>
        <translation>GPU 내부</translation>
    </message>
    <message>
        <source>Waiting for administrator rights…</source>
        <translation>관리자 권한 승인을 기다리는 중…</translation>
    </message>
    <message>
        <source>NVIDIA’s installer is running. This can take 15 minutes…</source>
        <translation>NVIDIA 설치 프로그램을 실행하는 중입니다. 15분 정도 걸릴 수 있습니다…</translation>
    </message>
    <message>
        <source>All changes were undone.</source>
        <translation>모든 변경을 되돌렸습니다.</translation>
    </message>
    <message>
        <source>Some changes could not be undone. Fix the problems listed, then roll back again from the Home page or with “gpuready recover”.</source>
        <translation>되돌리지 못한 변경이 있습니다. 표시된 문제를 해결한 후 홈 화면이나 “gpuready recover” 명령으로 다시 되돌리십시오.</translation>
    </message>
    <message>
        <source>Set environment variables for CUDA %1</source>
        <extracomment>The name of a change. %1 is a version.</extracomment>
        <translation>CUDA %1 환경 변수 설정</translation>
    </message>
    <message>
        <source>Clearing the backups frees the space, but is permanent. These changes, and any before them, can then no longer be undone.</source>
        <translation>백업을 삭제하면 공간이 확보되지만 복구할 수 없습니다. 이 변경과 그 이전의 변경은 더 이상 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Same folder as the calling file</source>
        <extracomment>Where a library was found: beside the file that loads it.</extracomment>
        <translation>호출하는 파일과 같은 폴더</translation>
    </message>
    <message>
        <source>The CUDA version for this cuDNN is not known</source>
        <translation>이 cuDNN이 어느 CUDA용인지 알 수 없습니다</translation>
    </message>
    <message>
        <source>The test after installation will show whether it works.</source>
        <translation>작동 여부는 설치 후 테스트에서 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit’s version is not known</source>
        <translation>CUDA Toolkit의 버전을 알 수 없습니다</translation>
    </message>
    <message>
        <source>No NVIDIA GPU of a known type was found. cuDNN can still be installed.</source>
        <translation>종류를 알 수 있는 NVIDIA GPU를 찾지 못했습니다. 설치는 계속할 수 있습니다.</translation>
    </message>
    <message>
        <source>These cuDNN versions are compatible with this PC: %1</source>
        <extracomment>%1 is a list of versions.</extracomment>
        <translation>이 PC와 호환되는 cuDNN 버전: %1</translation>
    </message>
    <message>
        <source>Download the cuDNN version that your program needs, in its build for CUDA %2.</source>
        <extracomment>%2 is a CUDA version.</extracomment>
        <translation>프로그램에 필요한 버전의 CUDA %2용 cuDNN을 다운로드하십시오.</translation>
    </message>
    <message>
        <source>cuDNN is installed in a separate folder</source>
        <translation>cuDNN은 별도 폴더에 설치됩니다</translation>
    </message>
    <message>
        <source>The CUDA Toolkit’s files are managed by other software, so %1 is used instead.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>CUDA Toolkit의 파일은 다른 소프트웨어가 관리하므로 대신 %1 폴더를 사용합니다.</translation>
    </message>
    <message>
        <source>A shell startup file is read-only</source>
        <translation>셸 시작 파일이 읽기 전용입니다</translation>
    </message>
    <message>
        <source>Add this line to the file yourself: %2</source>
        <extracomment>%2 is a line of shell code.</extracomment>
        <translation>다음 줄을 직접 추가하십시오: %2</translation>
    </message>
    <message>
        <source>Windows searches the system Path first, and that Path includes %1.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Windows는 시스템 Path를 먼저 검색하는데, 여기에 %1 폴더가 들어 있습니다.</translation>
    </message>
    <message>
        <source>The settings are applied to all users</source>
        <translation>모든 사용자에게 설정을 적용합니다</translation>
    </message>
    <message>
        <source>An unprotected folder is added to the search path of all users</source>
        <translation>보호되지 않은 폴더가 모든 사용자의 검색 경로에 추가됩니다</translation>
    </message>
    <message>
        <source>Standard users can change %1, so they could put a program there and make other users run it.</source>
        <extracomment>%1 is a folder. Standard users are those without administrator rights.</extracomment>
        <translation>표준 사용자도 %1 폴더를 변경할 수 있으므로, 자신이 넣은 프로그램을 다른 사용자가 실행하게 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>This archive contains no headers</source>
        <translation>이 압축 파일에는 헤더가 없습니다</translation>
    </message>
    <message>
        <source>No cuDNN is known to be compatible with CUDA %1 on this PC</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>이 PC의 CUDA %1 버전과 호환되는 cuDNN 정보가 없습니다</translation>
    </message>
    <message>
        <source>If you need cuDNN, try another CUDA version. No cuDNN version supports the oldest GPUs.</source>
        <translation>cuDNN이 필요하면 다른 CUDA 버전을 사용해 보십시오. 매우 오래된 GPU에는 지원되는 cuDNN이 없습니다.</translation>
    </message>
    <message>
        <source>No response within %1 seconds</source>
        <extracomment>Why a test failed. %1 is a number.</extracomment>
        <translation>%1초 안에 응답이 없었습니다</translation>
    </message>
    <message>
        <source>The GPU test code could not be compiled</source>
        <translation>테스트용 GPU 코드를 컴파일하지 못했습니다</translation>
    </message>
    <message>
        <source>cuDNN was loaded from another location</source>
        <translation>다른 위치의 cuDNN이 로드되었습니다</translation>
    </message>
    <message>
        <source>%1 was loaded instead of the cuDNN in %2.</source>
        <extracomment>%1 is a file, %2 a folder.</extracomment>
        <translation>%2의 cuDNN 대신 %1 파일이 로드되었습니다.</translation>
    </message>
    <message>
        <source>The model did not learn: its loss went from %1 to %2</source>
        <extracomment>%1 and %2 are numbers: the training loss at the start and at the end.</extracomment>
        <translation>모델이 학습되지 않았습니다(손실: %1 → %2)</translation>
    </message>
    <message>
        <source>The framework gave the correct result, but did not use the GPU.</source>
        <translation>프레임워크가 올바른 결과를 반환했지만 GPU를 사용하지 않았습니다.</translation>
    </message>
    <message>
        <source>This CUDA Toolkit has no nvcc</source>
        <translation>이 CUDA Toolkit에는 nvcc가 없습니다</translation>
    </message>
    <message>
        <source>The test code compiled, but there is no working GPU to run it</source>
        <translation>테스트 코드는 컴파일되었지만 실행할 수 있는 GPU가 없습니다</translation>
    </message>
    <message>
        <source>Not needed for what you want to run</source>
        <translation>선택한 용도에는 필요하지 않습니다</translation>
    </message>
    <message>
        <source>This library is not installed in the CUDA Toolkit</source>
        <translation>이 라이브러리는 CUDA Toolkit에 설치되어 있지 않습니다</translation>
    </message>
    <message>
        <source>This device is not a GPU, so it is tested only in the full self-test</source>
        <translation>이 장치는 GPU가 아니므로 전체 자체 테스트에서만 테스트합니다</translation>
    </message>
    <message>
        <source>There is not enough free GPU memory</source>
        <translation>GPU의 여유 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>The cuDNN convolution test did not pass</source>
        <translation>cuDNN 합성곱 테스트를 통과하지 못했습니다</translation>
    </message>
    <message>
        <source>It gave the correct results on %1, using %3.</source>
        <extracomment>%1 is the name of a GPU, %3 the path of a Python.</extracomment>
        <translation>Python(%3)에서 실행하여 %1에서 올바른 결과를 얻었습니다.</translation>
    </message>
    <message>
        <source>It gave the correct results on %1, but only with environment variables that a new terminal or an editor does not have.</source>
        <extracomment>%1 is the name of a GPU.</extracomment>
        <translation>%1에서 올바른 결과를 얻었지만, 새 터미널이나 편집기에는 없는 환경 변수에 의존하고 있습니다.</translation>
    </message>
    <message>
        <source>A test calculation gave the correct result on %1.</source>
        <extracomment>%1 is the name of a GPU.</extracomment>
        <translation>%1에서 테스트 계산을 실행하여 올바른 결과를 얻었습니다.</translation>
    </message>
    <message>
        <source>CUDA, cuBLAS and cuDNN gave the correct results on %1.</source>
        <extracomment>%1 is the name of a GPU.</extracomment>
        <translation>%1에서 CUDA, cuBLAS, cuDNN이 올바른 결과를 반환했습니다.</translation>
    </message>
    <message>
        <source>No test calculation has run on a GPU, so it is not yet known whether it works.</source>
        <translation>GPU에서 테스트 계산을 실행하지 않았으므로 작동 여부는 아직 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>OpenCL gave the correct result on the CPU. This does not show that CUDA or a GPU works.</source>
        <translation>OpenCL이 CPU에서 올바른 결과를 반환했습니다. CUDA나 GPU의 작동을 확인한 것은 아닙니다.</translation>
    </message>
    <message>
        <source>This change would affect which libraries %1 loads, so that Python is set to use its compatible libraries.</source>
        <extracomment>%1 is the path of a Python.</extracomment>
        <translation>이 변경은 %1에서 로드하는 라이브러리에 영향을 주므로, 이 Python이 호환되는 라이브러리를 사용하도록 설정합니다.</translation>
    </message>
    <message>
        <source>Your builds continue to use %1, which has more features than %2.</source>
        <extracomment>%1 and %2 are the folders of two CUDA Toolkits.</extracomment>
        <translation>빌드에는 %2보다 기능이 많은 %1의 CUDA Toolkit이 계속 사용됩니다.</translation>
    </message>
    <message>
        <source>Log out and in again afterward</source>
        <translation>완료 후 로그아웃했다가 다시 로그인하십시오</translation>
    </message>
    <message>
        <source>Until then, programs started from the desktop still use the old library path.</source>
        <translation>그 전까지는 데스크톱에서 시작하는 프로그램에 이전 라이브러리 경로가 전달됩니다.</translation>
    </message>
    <message>
        <source>This nvcc cannot be given %1 through an environment variable. With CMake, this is set automatically.</source>
        <extracomment>%1 is one or more library folders.</extracomment>
        <translation>이 nvcc에는 환경 변수로 %1 폴더를 전달할 수 없습니다. CMake를 사용하면 자동으로 설정됩니다.</translation>
    </message>
    <message>
        <source>Your LD_LIBRARY_PATH includes the CUDA Toolkit, so a cuDNN there would take priority over the one included with PyTorch and others. %1 is used instead.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>LD_LIBRARY_PATH에 CUDA Toolkit이 있어, 그곳에 cuDNN을 두면 PyTorch 등에 포함된 cuDNN보다 우선 적용됩니다. 대신 %1 폴더를 사용합니다.</translation>
    </message>
    <message>
        <source>%1 was only found in the current folder, not specified, so it was not run</source>
        <extracomment>%1 is the folder of a Python environment.</extracomment>
        <translation>%1 환경은 현재 폴더에서 발견되었을 뿐 지정되지 않았으므로 실행하지 않았습니다</translation>
    </message>
    <message>
        <source>If you trust this Python, specify it with --python.</source>
        <translation>이 Python을 신뢰할 수 있다면 --python으로 지정하십시오.</translation>
    </message>
    <message>
        <source>This is not an installation problem</source>
        <translation>설치 문제가 아닙니다</translation>
    </message>
    <message>
        <source>Not recognized</source>
        <extracomment>A notice: the pasted error matches no known problem.</extracomment>
        <translation>인식하지 못했습니다</translation>
    </message>
    <message>
        <source>You will be asked once for administrator rights.</source>
        <translation>관리자 권한을 한 번 요청합니다.</translation>
    </message>
    <message>
        <source>Nothing in the files of %1 prevents it from using the GPU</source>
        <extracomment>%1 is the name of a program.</extracomment>
        <translation>%1의 파일에서 GPU 사용을 막는 문제를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>The files were only read, and the program was not tested. To be sure, start it: %2</source>
        <extracomment>%2 is the path of the program or its launcher.</extracomment>
        <translation>파일을 읽기만 했으며 프로그램은 테스트하지 않았습니다. 확인하려면 시작해 보십시오: %2</translation>
    </message>
    <message>
        <source>Its files contain no GPU code and refer to no NVIDIA library. It may use the CPU, use the GPU in another way, or download its GPU code later.</source>
        <translation>파일에 GPU 코드도 NVIDIA 라이브러리에 대한 참조도 없습니다. CPU를 사용하거나, 다른 방식으로 GPU를 사용하거나, GPU 코드를 나중에 다운로드할 수도 있습니다.</translation>
    </message>
    <message>
        <source>They are managed by conda or the system, are shared with other environments, or are read-only.</source>
        <translation>conda나 시스템이 관리하거나, 다른 환경과 공유되거나, 읽기 전용인 패키지입니다.</translation>
    </message>
    <message>
        <source>Packages are changed only in a program that you specify</source>
        <translation>패키지는 프로그램을 지정한 경우에만 변경합니다</translation>
    </message>
    <message>
        <source>Remove from group</source>
        <extracomment>An action in the list of changes: a user is removed from a Linux group.</extracomment>
        <translation>그룹에서 제거</translation>
    </message>
    <message>
        <source>Add to group</source>
        <extracomment>An action in the list of changes: a user is added to a Linux group.</extracomment>
        <translation>그룹에 추가</translation>
    </message>
    <message>
        <source>Packages and files that you added to this environment are kept.</source>
        <translation>이 환경에 나중에 추가한 패키지와 파일은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Removed from %1: %2</source>
        <extracomment>%1 is an environment variable, %2 the folders that it no longer lists.</extracomment>
        <translation>%1에서 제외: %2</translation>
    </message>
    <message>
        <source>Environment variables (Windows is notified)</source>
        <extracomment>Follows “Refresh:” in the list of changes.</extracomment>
        <translation>환경 변수(Windows에 변경 알림)</translation>
    </message>
    <message>
        <source>Problem numbers</source>
        <extracomment>A label and a column heading: the numbers of the problems found.</extracomment>
        <translation>문제 번호</translation>
    </message>
    <message>
        <source>Not specified</source>
        <extracomment>Shown for “What to run” when nothing is chosen.
----------
The first choice in the “What to run” list.</extracomment>
        <translation>지정 안 함</translation>
    </message>
    <message>
        <source>Not tested</source>
        <extracomment>The result of a check: no test has shown that it works.</extracomment>
        <translation>테스트 안 함</translation>
    </message>
    <message>
        <source>Created on %1 by gpuready %2. Names are masked, and any commands are for that PC.</source>
        <extracomment>Said of a report. %1 is a date and time, %2 a version.</extracomment>
        <translation>%1에 gpuready %2에서 작성되었습니다. 이름은 가려져 있으며, 명령은 그 PC에서 실행해야 합니다.</translation>
    </message>
    <message>
        <source>No problem found, but not tested</source>
        <translation>문제 없음(테스트 안 함)</translation>
    </message>
    <message>
        <source>Created</source>
        <extracomment>A column heading: the date and time of a report.</extracomment>
        <translation>작성 일시</translation>
    </message>
    <message>
        <source>Open gpuready, and choose “Support”.</source>
        <translation>gpuready를 열고 “지원”을 선택하십시오.</translation>
    </message>
    <message>
        <source>Continue with the highlighted button, accept NVIDIA’s licenses, and choose “Install”.</source>
        <translation>강조된 버튼으로 계속 진행하여 NVIDIA 라이선스에 동의한 후 “설치”를 선택하십시오.</translation>
    </message>
    <message>
        <source>In gpuready, choose “Check again”. If gpuready was closed, choose “Check this PC”, and under “What to run” choose: %1</source>
        <extracomment>%1 is what the user wants to run, such as PyTorch.</extracomment>
        <translation>gpuready에서 “다시 점검”을 선택하십시오. 창을 닫았다면 “이 PC 점검”을 선택한 후 “용도”에서 다음을 선택하십시오: %1</translation>
    </message>
    <message>
        <source>In gpuready, choose “Check again”, or “Check this PC” if gpuready was closed.</source>
        <translation>gpuready에서 “다시 점검”을 선택하십시오. 창을 닫았다면 “이 PC 점검”을 선택하십시오.</translation>
    </message>
    <message>
        <source>This problem number is no longer listed: %1</source>
        <extracomment>%1 is one or more problem numbers.</extracomment>
        <translation>다음 문제 번호가 더 이상 표시되지 않습니다: %1</translation>
    </message>
    <message>
        <source>Each command ends without an error.</source>
        <translation>모든 명령이 오류 없이 끝납니다.</translation>
    </message>
    <message>
        <source>“%1” is not a valid value for --%2.</source>
        <extracomment>%1 is the value that was typed, %2 an option’s name.</extracomment>
        <translation>“%1” 값은 --%2 옵션에 지정할 수 없습니다.</translation>
    </message>
    <message>
        <source>You must specify %1.</source>
        <extracomment>%1 is a missing option or argument, such as “--for GOAL” or “DIR”.</extracomment>
        <translation>%1 지정이 필요합니다.</translation>
    </message>
    <message>
        <source>An option is missing its value, or has a value but takes none.</source>
        <translation>옵션의 값이 빠졌거나 값을 받지 않는 옵션에 값이 지정되었습니다.</translation>
    </message>
    <message>
        <source>Not valid here: %1</source>
        <extracomment>%1 is one or more options or words typed on the command line.</extracomment>
        <translation>여기서는 지정할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Fixed</source>
        <extracomment>A tag in brackets before the title of a problem that was just fixed.</extracomment>
        <translation>해결했습니다</translation>
    </message>
    <message>
        <source>This archive contains no license text. NVIDIA’s terms are at %1</source>
        <extracomment>%1 is a web address.</extracomment>
        <translation>이 압축 파일에는 라이선스 본문이 들어 있지 않습니다. NVIDIA 약관: %1</translation>
    </message>
    <message>
        <source>Do you accept NVIDIA’s license for cuDNN?</source>
        <translation>NVIDIA의 cuDNN 라이선스에 동의하십니까?</translation>
    </message>
    <message>
        <source>The files would be installed in %1.</source>
        <extracomment>%1 is a folder. Shown in a dry run, which installs nothing.</extracomment>
        <translation>파일 설치 위치는 %1입니다.</translation>
    </message>
    <message>
        <source>These items will be removed permanently. Your own files in them are kept.</source>
        <translation>다음 항목을 영구적으로 삭제합니다. 그 안에 직접 저장한 파일은 남습니다.</translation>
    </message>
    <message>
        <source>The project was created in %1. See its README.md for how to build it.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>프로젝트를 %1에 만들었습니다. 빌드 방법은 README.md를 참조하십시오.</translation>
    </message>
    <message>
        <source>To ask for support, save a report: %1</source>
        <extracomment>%1 is a command.</extracomment>
        <translation>지원을 받으려면 보고서를 저장하십시오: %1</translation>
    </message>
    <message>
        <source>Continue?</source>
        <extracomment>A yes-or-no question in the terminal, before changes are made.</extracomment>
        <translation>계속하시겠습니까?</translation>
    </message>
    <message>
        <source>The PC stays as it is now, partly changed, and the backups are kept.</source>
        <translation>PC는 일부만 변경된 현재 상태로 유지되며 백업은 보관됩니다.</translation>
    </message>
    <message>
        <source>Finish the interrupted change? If not, you can undo it.</source>
        <translation>중단된 변경을 완료하시겠습니까? 완료하지 않으면 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Do you accept these licenses?</source>
        <translation>이 라이선스에 모두 동의하십니까?</translation>
    </message>
    <message>
        <source>Take the folder to the other PC, and run this command there:</source>
        <translation>이 폴더를 대상 PC로 옮긴 뒤 그 PC에서 다음 명령을 실행하십시오:</translation>
    </message>
    <message>
        <source>The catalog dated %1 lists %2 downloads.</source>
        <extracomment>%1 is a date, %2 a count.</extracomment>
        <translation>카탈로그(%1 기준)에 다운로드 항목이 %2개 있습니다.</translation>
    </message>
    <message>
        <source>A report cannot be overwritten: %1</source>
        <extracomment>%1 is a file’s path. A refusal: nothing was written.</extracomment>
        <translation>보고서는 덮어쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>That PC has no problem that a fix code can fix.</source>
        <translation>그 PC에는 해결 코드를 적용할 수 있는 문제가 없습니다.</translation>
    </message>
    <message>
        <source>This is everything that the file will contain. Save it?</source>
        <translation>파일에 저장되는 내용은 이것이 전부입니다. 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>The Python environment to use.</source>
        <translation>대상 Python 환경입니다.</translation>
    </message>
    <message>
        <source>The target program or project, or its folder.</source>
        <translation>대상 프로그램이나 프로젝트 또는 그 폴더입니다.</translation>
    </message>
    <message>
        <source>Assume a PC with this GPU and nothing set up.</source>
        <translation>이 GPU가 있고 아무것도 설치되지 않은 PC를 가정합니다.</translation>
    </message>
    <message>
        <source>The assumed PC’s operating system.</source>
        <extracomment>Help for --os, which goes with --gpu.</extracomment>
        <translation>가정한 PC의 운영 체제입니다.</translation>
    </message>
    <message>
        <source>The assumed PC’s NVIDIA driver (default: the newest that supports its GPU).</source>
        <translation>가정한 PC의 NVIDIA 드라이버입니다(기본값: 그 GPU를 지원하는 최신 버전).</translation>
    </message>
    <message>
        <source>Choose only what can be installed without an administrator password.</source>
        <translation>관리자 암호 없이 설치할 수 있는 항목만 선택합니다.</translation>
    </message>
    <message>
        <source>Get NVIDIA’s files, or a bundle’s packages, from this location.</source>
        <translation>NVIDIA 파일이나 번들의 패키지를 이 위치에서 가져옵니다.</translation>
    </message>
    <message>
        <source>Make the Python environment, but install CUDA and cuDNN for the whole PC.</source>
        <translation>Python 환경을 만들되 CUDA와 cuDNN은 PC 전체용으로 설치합니다.</translation>
    </message>
    <message>
        <source>Make the Python environment in this new or empty folder.</source>
        <translation>지정한 새 폴더 또는 빈 폴더에 Python 환경을 만듭니다.</translation>
    </message>
    <message>
        <source>Print commands that apply to this shell only, and change nothing.</source>
        <translation>이 셸에만 적용할 명령을 출력하고 아무것도 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>The shell to print the commands for: sh, fish, cmd or powershell.</source>
        <translation>명령을 적용할 셸(sh, fish, cmd, powershell)입니다.</translation>
    </message>
    <message>
        <source>Only inspect: do not start the driver, a shell or any test.</source>
        <translation>살펴보기만 하고 드라이버, 셸, 테스트는 시작하지 않습니다.</translation>
    </message>
    <message>
        <source>Also test the math libraries and the free memory, on every GPU.</source>
        <translation>모든 GPU에서 수학 라이브러리와 여유 메모리도 테스트합니다.</translation>
    </message>
    <message>
        <source>Check the settings that a new terminal would have, as the wizard does.</source>
        <translation>마법사와 마찬가지로 새 터미널에 적용될 설정을 점검합니다.</translation>
    </message>
    <message>
        <source>Use the PC in this report instead of this PC.</source>
        <translation>이 PC 대신 지정한 보고서의 PC를 대상으로 합니다.</translation>
    </message>
    <message>
        <source>A fix code from support staff.</source>
        <translation>지원 담당자가 알려 준 해결 코드입니다.</translation>
    </message>
    <message>
        <source>The user’s language, to show beside yours (default: the report’s language).</source>
        <translation>나란히 표시할 사용자의 언어입니다(기본값: 보고서의 언어).</translation>
    </message>
    <message>
        <source>A cuDNN archive that you already have, or the folder that it was unpacked to.</source>
        <translation>이미 가지고 있는 cuDNN 압축 파일 또는 그 압축을 푼 폴더입니다.</translation>
    </message>
    <message>
        <source>An amdgpu-pro archive to review.</source>
        <translation>검토할 amdgpu-pro 압축 파일입니다.</translation>
    </message>
    <message>
        <source>The CUDA Toolkit’s folder (default: CUDA_PATH, CUDA_HOME or the active CUDA Toolkit).</source>
        <translation>CUDA Toolkit 폴더입니다(기본값: CUDA_PATH, CUDA_HOME 또는 사용 중인 CUDA Toolkit).</translation>
    </message>
    <message>
        <source>Whose settings to change (default: only yours, where possible).</source>
        <translation>설정을 변경할 대상입니다(기본값: 가능한 경우 현재 사용자만).</translation>
    </message>
    <message>
        <source>Accept the licenses of the downloads: CUDA, cuDNN, Python and its runtime.</source>
        <translation>다운로드 항목(CUDA, cuDNN, Python 및 런타임)의 라이선스에 동의합니다.</translation>
    </message>
    <message>
        <source>Do not run the tests after installing.</source>
        <translation>설치 후 테스트를 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>Time limit per test (default: 60). Frameworks get five times as long.</source>
        <translation>각 테스트의 제한 시간입니다(기본값: 60). 프레임워크 테스트에는 5배가 적용됩니다.</translation>
    </message>
    <message>
        <source>Finish the interrupted change instead of undoing it.</source>
        <translation>중단된 변경을 되돌리지 않고 완료합니다.</translation>
    </message>
    <message>
        <source>Leave a change unfinished if it can be neither finished nor undone.</source>
        <translation>완료할 수도 되돌릴 수도 없는 변경을 미완료 상태로 둡니다.</translation>
    </message>
    <message>
        <source>Delete the backups. Those changes can then no longer be undone.</source>
        <translation>백업을 삭제합니다. 관련 변경은 되돌릴 수 없게 됩니다.</translation>
    </message>
    <message>
        <source>Continue without asking.</source>
        <extracomment>Help for --yes.</extracomment>
        <translation>묻지 않고 계속합니다.</translation>
    </message>
    <message>
        <source>The display language (default: the system language).</source>
        <translation>표시 언어입니다(기본값: 시스템 언어).</translation>
    </message>
    <message>
        <source>Check and test this PC or one program, and show whether it is ready.</source>
        <translation>이 PC 또는 프로그램 하나를 점검하고 테스트하여 준비되었는지 표시합니다.</translation>
    </message>
    <message>
        <source>Show which versions are compatible, and why.</source>
        <translation>호환되는 버전과 그 이유를 표시합니다.</translation>
    </message>
    <message>
        <source>Download and install everything for what you want to run, set the environment, and test it.</source>
        <translation>용도에 필요한 항목을 다운로드하여 설치하고 환경을 설정한 뒤 테스트합니다.</translation>
    </message>
    <message>
        <source>Remove items that gpuready installed. Your own files in them are kept.</source>
        <translation>gpuready로 설치한 항목을 삭제합니다. 그 안에 직접 저장한 파일은 남습니다.</translation>
    </message>
    <message>
        <source>Open Jupyter in an environment that gpuready made, installing Jupyter first if needed.</source>
        <translation>gpuready로 만든 환경에서 Jupyter를 엽니다. 필요하면 Jupyter를 먼저 설치합니다.</translation>
    </message>
    <message>
        <source>List the installed CUDA Toolkits, or switch to one.</source>
        <translation>설치된 CUDA Toolkit을 나열하거나 전환합니다.</translation>
    </message>
    <message>
        <source>Download the files that an offline PC needs into a folder.</source>
        <translation>오프라인 PC에 필요한 파일을 폴더에 다운로드합니다.</translation>
    </message>
    <message>
        <source>Run every GPU test, including one built by nvcc.</source>
        <translation>nvcc로 빌드하는 테스트를 포함하여 모든 GPU 테스트를 실행합니다.</translation>
    </message>
    <message>
        <source>Start a CUDA or OpenCL project, or a build of TensorFlow for an old GPU.</source>
        <translation>CUDA나 OpenCL 프로젝트, 또는 오래된 GPU용 TensorFlow 빌드를 시작합니다.</translation>
    </message>
    <message>
        <source>Fix the problems that a check finds, or show how to fix them.</source>
        <translation>점검에서 발견된 문제를 해결하거나 해결 방법을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the likely causes of an error, from its message or a log.</source>
        <translation>오류 메시지나 로그를 바탕으로 가능성이 높은 원인을 표시합니다.</translation>
    </message>
    <message>
        <source>Undo the latest change.</source>
        <translation>가장 최근의 변경을 되돌립니다.</translation>
    </message>
    <message>
        <source>Undo or finish an interrupted change.</source>
        <translation>중단된 변경을 되돌리거나 완료합니다.</translation>
    </message>
    <message>
        <source>List the backups of finished changes, with their sizes.</source>
        <translation>완료된 변경의 백업을 크기와 함께 나열합니다.</translation>
    </message>
    <message>
        <source>Save a report for support staff, as .json, .html or .md.</source>
        <translation>지원 담당자에게 보낼 보고서를 .json, .html 또는 .md 파일로 저장합니다.</translation>
    </message>
    <message>
        <source>Show the steps for each problem, and what you should see after each step.</source>
        <translation>문제별 해결 단계와 각 단계 후에 나타나야 할 내용을 표시합니다.</translation>
    </message>
    <message>
        <source>Look up a problem number or a fix code, or search the known problems.</source>
        <translation>문제 번호나 해결 코드의 뜻을 찾거나 알려진 문제를 검색합니다.</translation>
    </message>
    <message>
        <source>Library load order</source>
        <extracomment>A heading over the places where each library is found, in search order.</extracomment>
        <translation>라이브러리 로드 순서</translation>
    </message>
    <message>
        <source>The environment that has the framework</source>
        <translation>프레임워크가 설치된 환경</translation>
    </message>
    <message>
        <source>License</source>
        <extracomment>The name of the box that shows cuDNN’s license text.</extracomment>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>I &amp;accept NVIDIA’s license for cuDNN</source>
        <translation>NVIDIA의 cuDNN 라이선스에 동의합니다(&amp;A)</translation>
    </message>
    <message>
        <source>If you accept, the library is loaded once to find out which CUDA version it is for.</source>
        <translation>동의하면 어느 CUDA 버전용인지 확인하기 위해 라이브러리를 한 번 로드합니다.</translation>
    </message>
    <message>
        <source>I &amp;accept these licenses</source>
        <translation>이 라이선스에 모두 동의합니다(&amp;A)</translation>
    </message>
    <message>
        <source>Install from a local folder…</source>
        <extracomment>A button: take the files from a folder instead of downloading them.</extracomment>
        <translation>로컬 폴더에서 설치...</translation>
    </message>
    <message>
        <source>The environment will be made in: %1</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>환경을 만들 위치: %1</translation>
    </message>
    <message>
        <source>Choose the cuDNN archive for CUDA %1. Compatible archives in your Downloads folder are listed.</source>
        <extracomment>%1 is a version.</extracomment>
        <translation>CUDA %1용 cuDNN 압축 파일을 선택하십시오. 호환되는 파일이 다운로드 폴더에 있으면 표시됩니다.</translation>
    </message>
    <message>
        <source>No administrator rights are needed.</source>
        <translation>관리자 권한은 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>Missing components must be downloaded</source>
        <translation>누락된 구성 요소를 다운로드해야 합니다</translation>
    </message>
    <message>
        <source>Setup will fix this.</source>
        <translation>이 문제는 설치 과정에서 해결됩니다.</translation>
    </message>
    <message>
        <source>Reports from several PCs</source>
        <extracomment>A page’s title.</extracomment>
        <translation>여러 PC의 보고서</translation>
    </message>
    <message>
        <source>As in each report</source>
        <extracomment>The first choice in the “What to run” list, for reports from several PCs.</extracomment>
        <translation>각 보고서의 용도</translation>
    </message>
    <message>
        <source>Recommended version</source>
        <extracomment>The first choice in a list of versions: the best one for this PC.</extracomment>
        <translation>권장 버전</translation>
    </message>
    <message>
        <source>This version is currently in use.</source>
        <extracomment>Beside the CUDA Toolkit that programs use now.</extracomment>
        <translation>현재 사용 중인 버전입니다.</translation>
    </message>
    <message>
        <source>Your choice will be kept after the PC restarts.</source>
        <translation>선택한 내용은 PC를 다시 시작한 뒤에도 유지됩니다.</translation>
    </message>
    <message>
        <source>A request for your IT department</source>
        <translation>IT 부서에 보낼 요청</translation>
    </message>
    <message>
        <source>Your choice decides what is installed and tested.</source>
        <translation>선택한 용도에 따라 설치하고 테스트할 내용이 정해집니다.</translation>
    </message>
    <message>
        <source>Read this aloud to support staff</source>
        <translation>지원 담당자에게 이 내용을 읽어 주십시오</translation>
    </message>
    <message>
        <source>If you were given a code, type it here. You can review the changes before they are made.</source>
        <translation>코드를 받았다면 여기에 입력하십시오. 변경 전에 내용을 검토할 수 있습니다.</translation>
    </message>
    <message>
        <source>Support</source>
        <extracomment>A button and a page’s title, for both users and support staff.</extracomment>
        <translation>지원</translation>
    </message>
    <message>
        <source>This is everything that the file will contain. Names and IDs are masked, and nothing is sent anywhere.</source>
        <translation>파일에 저장되는 내용의 전부입니다. 이름과 ID는 가려집니다. 외부로는 아무것도 전송되지 않습니다.</translation>
    </message>
    <message>
        <source>Support staff see the same steps, with the same numbers.</source>
        <translation>지원 담당자에게도 같은 단계가 같은 번호로 표시됩니다.</translation>
    </message>
    <message>
        <source>Continue the change</source>
        <extracomment>A button and a page’s title: run the rest of an interrupted change.</extracomment>
        <translation>변경 계속</translation>
    </message>
    <message>
        <source>The setup of %1 was waiting for a driver update</source>
        <extracomment>%1 is a framework or CUDA, such as “PyTorch 2.5”.</extracomment>
        <translation>%1 설치가 드라이버 업데이트를 기다리고 있었습니다</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button. Resumes what was paused.</extracomment>
        <translation>계속</translation>
    </message>
    <message>
        <source>Files replaced by finished changes are kept so that you can undo those changes.</source>
        <translation>완료된 변경으로 교체된 파일은 되돌릴 수 있도록 보관됩니다.</translation>
    </message>
    <message>
        <source>&amp;Keep the backups</source>
        <extracomment>A button.</extracomment>
        <translation>백업 유지(&amp;K)</translation>
    </message>
    <message>
        <source>Jupyter is downloaded from PyPI. Packages that are already installed are not changed.</source>
        <translation>PyPI에서 Jupyter를 다운로드합니다. 이미 설치된 패키지는 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>Type a problem number, a fix code, or words in English, Japanese or Korean.</source>
        <translation>문제 번호, 해결 코드 또는 한국어, 영어, 일본어 검색어를 입력하십시오.</translation>
    </message>
    <message>
        <source>These problems also match: %1</source>
        <extracomment>%1 is a list of problem numbers.</extracomment>
        <translation>다음 문제도 일치합니다: %1</translation>
    </message>
    <message>
        <source>Save for &amp;printing…</source>
        <extracomment>A button. Saves the page as an HTML file.</extracomment>
        <translation>인쇄용으로 저장(&amp;P)...</translation>
    </message>
    <message>
        <source>This is what was found. Each component needs the one on its left.</source>
        <translation>감지된 내용입니다. 각 구성 요소에는 바로 왼쪽의 구성 요소가 필요합니다.</translation>
    </message>
    <message>
        <source>The project was built and ran successfully</source>
        <translation>프로젝트 빌드와 실행에 성공했습니다</translation>
    </message>
    <message>
        <source>All build requirements are met</source>
        <translation>빌드 필수 구성 요소가 모두 있습니다</translation>
    </message>
    <message>
        <source>The project is configured for this PC’s GPU, CUDA Toolkit and compiler.</source>
        <translation>이 PC의 GPU, CUDA Toolkit, 컴파일러에 맞게 프로젝트를 설정합니다.</translation>
    </message>
    <message>
        <source>&amp;Check requirements</source>
        <extracomment>A button. Checks what a build of TensorFlow needs, without building.</extracomment>
        <translation>필수 구성 요소 확인(&amp;C)</translation>
    </message>
    <message>
        <source>The user types this code on the “Support” page, and reviews the changes there.</source>
        <translation>사용자가 “지원” 화면에서 이 코드를 입력하고 변경 내용을 검토합니다.</translation>
    </message>
    <message>
        <source>Check for another program</source>
        <extracomment>The label of a list: check a report’s PC for another framework.</extracomment>
        <translation>다른 프로그램 기준으로 점검</translation>
    </message>
    <message>
        <source>Both PCs are checked for running the same program.</source>
        <translation>같은 프로그램을 실행한다는 기준으로 두 PC를 점검했습니다.</translation>
    </message>
    <message>
        <source>Test calculations run on the GPU, and the results are checked.</source>
        <translation>GPU에서 테스트 계산을 실행하고 결과를 확인합니다.</translation>
    </message>
    <message>
        <source>The environment was made, but is not confirmed to work on the GPU</source>
        <translation>환경은 만들었지만 GPU에서의 동작은 확인되지 않았습니다</translation>
    </message>
    <message>
        <source>File locations</source>
        <extracomment>A heading over the paths where a new terminal finds CUDA’s files.</extracomment>
        <translation>파일 위치</translation>
    </message>
    <message>
        <source>Set environment variables for:</source>
        <extracomment>Followed by two radio buttons: this user, or all users.</extracomment>
        <translation>환경 변수 적용 대상:</translation>
    </message>
    <message>
        <source>If you cancel, or anything fails, all changes are undone.</source>
        <translation>취소하거나 실패하면 모든 변경을 되돌립니다.</translation>
    </message>
    <message>
        <source>Switch for every new terminal and program, or copy commands for one terminal only.</source>
        <translation>새로 여는 모든 터미널과 프로그램에서 전환하거나, 터미널 하나에만 적용할 명령을 복사합니다.</translation>
    </message>
    <message>
        <source>Switch to this version…</source>
        <extracomment>A button beside a CUDA Toolkit.</extracomment>
        <translation>이 버전으로 전환...</translation>
    </message>
    <message>
        <source>To stop Jupyter, open its “File” menu and choose “Shut Down”.</source>
        <translation>종료하려면 Jupyter의 “File” 메뉴에서 “Shut Down”을 선택하십시오.</translation>
    </message>
    <message>
        <source>The sample ran. You can edit and use its file freely:</source>
        <translation>샘플을 실행했습니다. 이 파일은 자유롭게 편집해 사용할 수 있습니다:</translation>
    </message>
    <message>
        <source>Will be loaded</source>
        <extracomment>A tag on the library file that programs load, out of several with the same name.</extracomment>
        <translation>로드 대상</translation>
    </message>
    <message>
        <source>The app’s Python environment was not found</source>
        <translation>앱의 Python 환경을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>%1 could not be checked without it.</source>
        <extracomment>%1 is a framework, such as &quot;PyTorch&quot;.</extracomment>
        <translation>따라서 %1 프레임워크를 확인하지 못했습니다.</translation>
    </message>
    <message>
        <source>Check the launcher or the Python environment that you start the app with. If it has no environment yet, create one with “Set up this PC”.</source>
        <translation>앱을 시작할 때 사용하는 실행기 또는 Python 환경을 지정하여 확인하십시오. 아직 환경이 없으면 “이 PC에 설치”에서 만드십시오.</translation>
    </message>
    <message>
        <source>The launcher has an option that turns CUDA off</source>
        <translation>실행기에 CUDA를 끄는 옵션이 있습니다</translation>
    </message>
    <message>
        <source>The app does not use CUDA when it is started with: %1</source>
        <extracomment>%1 is one or more command-line options, such as &quot;--cpu&quot;.</extracomment>
        <translation>다음 옵션으로 시작하면 앱에서 CUDA를 사용하지 않습니다: %1</translation>
    </message>
    <message>
        <source>Remove the option from the launcher or from a script that it calls, or use the app’s launcher for NVIDIA GPUs.</source>
        <translation>실행기 또는 실행기가 호출하는 스크립트에서 이 옵션을 지우거나 앱의 NVIDIA GPU용 실행기를 사용하십시오.</translation>
    </message>
    <message>
        <source>The log of the failed test points to this cause.</source>
        <translation>실패한 테스트의 로그로 볼 때 이것이 원인일 가능성이 높습니다.</translation>
    </message>
    <message>
        <source>Still there</source>
        <extracomment>A label before a problem that both of two reports show.</extracomment>
        <translation>남아 있음</translation>
    </message>
    <message>
        <source>New problem</source>
        <extracomment>A label before a problem that only the second of two reports shows.</extracomment>
        <translation>새 문제</translation>
    </message>
    <message>
        <source>Gone</source>
        <extracomment>A label before a problem that only the first of two reports shows.</extracomment>
        <translation>사라짐</translation>
    </message>
    <message>
        <source>The first line says whether the fix worked.</source>
        <translation>해결되었는지 여부가 첫 줄에 표시됩니다.</translation>
    </message>
    <message>
        <source>Problem numbers below 1000 are problems with the PC, and the rest are gpuready’s own messages. “…” stands for a value on the user’s screen.</source>
        <translation>1000 미만의 문제 번호는 PC의 문제이고, 나머지는 gpuready 자체의 메시지입니다. “…” 부분에는 사용자 화면에 표시된 값이 들어갑니다.</translation>
    </message>
    <message>
        <source>Ask for the .json file from “Save a report”. A web page or a forum post cannot be opened here.</source>
        <translation>“보고서 저장”으로 만든 .json 파일을 요청하십시오. 웹 페이지나 포럼용 글은 여기서 열 수 없습니다.</translation>
    </message>
    <message>
        <source>This zip file contains no report</source>
        <translation>이 zip 파일에는 보고서가 없습니다</translation>
    </message>
    <message>
        <source>This zip file contains more than one report</source>
        <translation>이 zip 파일에는 보고서가 여러 개 있습니다</translation>
    </message>
    <message>
        <source>Extract it, and then open one report or the whole folder.</source>
        <translation>압축을 푼 다음 보고서 하나를 열거나 폴더 전체를 여십시오.</translation>
    </message>
    <message>
        <source>(Add --verbose to see the whole log.)</source>
        <translation>(전체 로그를 보려면 --verbose 옵션을 추가하십시오.)</translation>
    </message>
    <message>
        <source>Next, run: %1</source>
        <extracomment>The last line of an answer in the terminal. %1 is the command to run next.</extracomment>
        <translation>다음에 실행할 명령: %1</translation>
    </message>
    <message>
        <source>%1 will be installed in %2</source>
        <extracomment>%1 is a list such as “CUDA 12.6, cuDNN 9.5”, and %2 a folder.</extracomment>
        <translation>다음 위치에 %1 설치를 진행합니다: %2</translation>
    </message>
    <message>
        <source>A suitable Python will be downloaded. Any Python that you already have stays as it is.</source>
        <translation>알맞은 버전의 Python을 다운로드합니다. 기존 Python은 변경되지 않습니다.</translation>
    </message>
    <message>
        <source>A Python environment for %1 will be made in %2</source>
        <extracomment>%1 is a framework, such as “PyTorch 2.5”, or a project’s name. %2 is a folder.</extracomment>
        <translation>%1용 Python 환경을 다음 위치에 만듭니다: %2</translation>
    </message>
    <message>
        <source>Files that you cannot read now will become readable for all users.</source>
        <translation>현재 읽을 수 없는 파일을 모든 사용자가 읽을 수 있도록 변경합니다.</translation>
    </message>
    <message>
        <source>Your account will be added to the group “%1”.</source>
        <extracomment>%1 is the name of a group of users on Linux.</extracomment>
        <translation>현재 계정을 “%1” 그룹에 추가합니다.</translation>
    </message>
    <message>
        <source>A part of the NVIDIA driver will be restarted.</source>
        <translation>NVIDIA 드라이버의 일부를 다시 시작합니다.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <extracomment>%1 is a list of names, and %2 the number of those that are not shown.</extracomment>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>These Python packages will be installed: %1</source>
        <translation>다음 Python 패키지를 설치합니다: %1</translation>
    </message>
    <message>
        <source>These files will be taken out and kept as a backup: %1</source>
        <translation>다음 파일을 제거하고 백업으로 보관합니다: %1</translation>
    </message>
    <message>
        <source>These files will be added or changed: %1</source>
        <translation>다음 파일을 추가하거나 변경합니다: %1</translation>
    </message>
    <message>
        <source>These environment variables will change: %1</source>
        <translation>다음 환경 변수를 변경합니다: %1</translation>
    </message>
    <message>
        <source>The folders where the system looks for libraries will change.</source>
        <translation>시스템이 라이브러리를 검색하는 폴더를 변경합니다.</translation>
    </message>
    <message>
        <source>No environment variables will change.</source>
        <translation>환경 변수는 변경하지 않습니다.</translation>
    </message>
    <message>
        <source>What this change added will be removed, and what it replaced will be restored.</source>
        <translation>이 변경으로 추가한 항목은 제거하고, 교체한 항목은 복원합니다.</translation>
    </message>
    <message>
        <source>These environment variables will be restored: %1</source>
        <translation>다음 환경 변수를 복원합니다: %1</translation>
    </message>
    <message>
        <source>The fix worked: the problems are gone, and the PC is ready</source>
        <translation>해결되었습니다. 문제가 사라졌고 PC를 사용할 준비가 되었습니다</translation>
    </message>
    <message>
        <source>The problems are gone, but no test has shown yet that the PC is ready</source>
        <translation>문제는 사라졌지만 PC를 사용할 수 있는지는 아직 테스트로 확인되지 않았습니다</translation>
    </message>
    <message>
        <source>These problems remain: %1</source>
        <extracomment>The result of comparing two reports. %1 is a list of problem numbers.</extracomment>
        <translation>다음 문제가 남아 있습니다: %1</translation>
    </message>
    <message>
        <source>These problems are new: %1</source>
        <extracomment>The result of comparing two reports. %1 is a list of problem numbers.</extracomment>
        <translation>다음 문제가 새로 발견되었습니다: %1</translation>
    </message>
    <message>
        <source>Neither report shows a problem</source>
        <translation>두 보고서 모두 문제가 없습니다</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <extracomment>%1 is the command, option or framework name that is closest to a mistyped one.</extracomment>
        <translation>추천 입력: %1</translation>
    </message>
    <message>
        <source>Other matches</source>
        <extracomment>A heading over further results of a search.</extracomment>
        <translation>그 밖의 검색 결과</translation>
    </message>
    <message>
        <source>Other problems (%1)</source>
        <extracomment>A heading that opens to show them. %1 is how many there are.</extracomment>
        <translation>기타 문제(%1개)</translation>
    </message>
    <message>
        <source>To continue, read and accept the licenses.</source>
        <translation>계속하려면 라이선스를 읽고 동의하십시오.</translation>
    </message>
    <message>
        <source>Options and details</source>
        <extracomment>A heading that opens to choices that most people need not make.</extracomment>
        <translation>옵션 및 세부 정보</translation>
    </message>
    <message>
        <source>Nothing has changed yet. Whatever is replaced is backed up first.</source>
        <translation>아직 아무것도 변경되지 않았습니다. 교체되는 항목은 먼저 백업됩니다.</translation>
    </message>
    <message>
        <source>This will fix:</source>
        <extracomment>A heading over the problems that a fix is for.</extracomment>
        <translation>해결할 문제:</translation>
    </message>
    <message>
        <source>What will change</source>
        <extracomment>A heading over a few sentences.</extracomment>
        <translation>변경 내용</translation>
    </message>
    <message>
        <source>%1 (already installed)</source>
        <extracomment>In a list of frameworks. %1 is one with its version, such as “PyTorch 2.5”.</extracomment>
        <translation>%1(이미 설치됨)</translation>
    </message>
    <message>
        <source>ComfyUI and Stable Diffusion WebUI have their own PyTorch. If you use one of them, check it instead.</source>
        <translation>ComfyUI와 Stable Diffusion WebUI는 자체 PyTorch를 사용합니다. 이러한 앱을 사용한다면 대신 그 앱을 점검하십시오.</translation>
    </message>
    <message>
        <source>Why these versions</source>
        <extracomment>A heading that opens to show the reasons for the recommended versions.</extracomment>
        <translation>이 버전을 선택한 이유</translation>
    </message>
    <message>
        <source>This page checks again by itself when the driver changes.</source>
        <translation>드라이버가 변경되면 이 페이지에서 자동으로 다시 점검합니다.</translation>
    </message>
    <message>
        <source>Which CUDA Toolkit to use</source>
        <extracomment>A heading that opens to a choice among the installed CUDA Toolkits and a new one.</extracomment>
        <translation>사용할 CUDA Toolkit</translation>
    </message>
    <message>
        <source>Cancel this setup</source>
        <extracomment>A button. Forgets a setup that was waiting.</extracomment>
        <translation>설치 취소</translation>
    </message>
    <message>
        <source>Choose what you want to run on the GPU, and get everything that it needs.</source>
        <translation>GPU에서 실행할 작업을 선택하면 필요한 항목을 모두 설치합니다.</translation>
    </message>
    <message>
        <source>Find out why a program such as ComfyUI fails or does not use the GPU, and fix it.</source>
        <translation>ComfyUI 같은 프로그램이 실패하거나 GPU를 사용하지 않는 원인을 찾아 해결합니다.</translation>
    </message>
    <message>
        <source>Talk to support staff, use a fix code, or save and open reports.</source>
        <translation>지원 담당자와 상담하거나, 해결 코드를 입력하거나, 보고서를 저장하고 엽니다.</translation>
    </message>
    <message>
        <source>To free disk space, remove what you no longer need.</source>
        <translation>디스크 공간을 확보하려면 필요 없는 항목을 제거하십시오.</translation>
    </message>
    <message>
        <source>History and undo</source>
        <extracomment>A heading that opens to show the changes that gpuready has made.</extracomment>
        <translation>기록 및 되돌리기</translation>
    </message>
    <message>
        <source>What will be removed</source>
        <extracomment>A heading over a list of installed items.</extracomment>
        <translation>삭제할 항목</translation>
    </message>
    <message>
        <source>This frees about %1 of disk space.</source>
        <extracomment>%1 is an amount of disk space, such as “2.1 GB”.</extracomment>
        <translation>디스크 공간이 약 %1 확보됩니다.</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>A button. Returns to the first page.</extracomment>
        <translation>홈</translation>
    </message>
    <message>
        <source>This PC’s GPU: %1</source>
        <extracomment>%1 is the name of a GPU.</extracomment>
        <translation>이 PC의 GPU: %1</translation>
    </message>
    <message>
        <source>No usable GPU was found</source>
        <translation>사용할 수 있는 GPU가 없습니다</translation>
    </message>
    <message>
        <source>On the next page, choose what you want to run. gpuready picks what it needs.</source>
        <translation>다음 페이지에서 실행할 작업을 선택하십시오. 필요한 항목은 gpuready가 선택합니다.</translation>
    </message>
    <message>
        <source>You can still install, but nothing can be tested on a GPU.</source>
        <translation>설치는 할 수 있지만 GPU에서 테스트할 수는 없습니다.</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>A heading that opens to show paths, files and versions.</extracomment>
        <translation>세부 정보</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <extracomment>A heading.</extracomment>
        <translation>환경 변수</translation>
    </message>
    <message>
        <source>gpuready can fix this. Choose “Fix”; you will see the changes first.</source>
        <translation>gpuready로 해결할 수 있는 문제입니다. “해결”을 선택하면 먼저 변경 내용이 표시됩니다.</translation>
    </message>
    <message>
        <source>&amp;Fix…</source>
        <extracomment>The main button under a problem. A verb.</extracomment>
        <translation>해결(&amp;F)...</translation>
    </message>
    <message>
        <source>What do you want to check?</source>
        <translation>무엇을 점검하시겠습니까?</translation>
    </message>
    <message>
        <source>Checking changes nothing. You can also drop a program’s folder, its shortcut or a log here.</source>
        <translation>점검은 아무것도 변경하지 않습니다. 프로그램의 폴더나 바로 가기, 로그를 여기에 끌어다 놓아도 됩니다.</translation>
    </message>
    <message>
        <source>The GPU, its driver, CUDA, cuDNN and your Python environments.</source>
        <translation>GPU, 드라이버, CUDA, cuDNN 및 Python 환경을 점검합니다.</translation>
    </message>
    <message>
        <source>Found in the folder “%1”.</source>
        <extracomment>%1 is the name of a program’s folder.</extracomment>
        <translation>“%1” 폴더에서 찾았습니다.</translation>
    </message>
    <message>
        <source>Choose a program’s folder…</source>
        <translation>프로그램 폴더 선택...</translation>
    </message>
    <message>
        <source>Such as ComfyUI, Stable Diffusion WebUI, Ollama or a Python environment.</source>
        <translation>예: ComfyUI, Stable Diffusion WebUI, Ollama, Python 환경</translation>
    </message>
    <message>
        <source>Paste the message that your program showed, and learn its cause.</source>
        <translation>프로그램에 표시된 메시지를 붙여 넣어 원인을 확인합니다.</translation>
    </message>
    <message>
        <source>Choose a program’s file or shortcut…</source>
        <translation>프로그램 파일 또는 바로 가기 선택...</translation>
    </message>
    <message>
        <source>Train or run an AI model</source>
        <extracomment>A task to set the PC up for: machine learning.</extracomment>
        <translation>AI 모델 학습 및 실행</translation>
    </message>
    <message>
        <source>PyTorch, TensorFlow and others</source>
        <translation>PyTorch, TensorFlow 등</translation>
    </message>
    <message>
        <source>Transcribe speech</source>
        <extracomment>A task to set the PC up for: speech to text.</extracomment>
        <translation>음성을 텍스트로 변환</translation>
    </message>
    <message>
        <source>Generate images</source>
        <extracomment>A task to set the PC up for.</extracomment>
        <translation>이미지 생성</translation>
    </message>
    <message>
        <source>PyTorch, for your own scripts</source>
        <translation>직접 작성한 스크립트용 PyTorch</translation>
    </message>
    <message>
        <source>A project that I have</source>
        <extracomment>A task to set the PC up for: a Python project that the user has.</extracomment>
        <translation>가지고 있는 프로젝트</translation>
    </message>
    <message>
        <source>Choose its folder. What it lists, such as in requirements.txt, is installed.</source>
        <translation>폴더를 선택하면 requirements.txt 등에 나열된 항목을 설치합니다.</translation>
    </message>
    <message>
        <source>Write CUDA code</source>
        <extracomment>A task to set the PC up for.</extracomment>
        <translation>CUDA 코드 작성</translation>
    </message>
    <message>
        <source>Use OpenCL</source>
        <extracomment>A task to set the PC up for.</extracomment>
        <translation>OpenCL 사용</translation>
    </message>
    <message>
        <source>Also for AMD and Intel GPUs</source>
        <translation>AMD 및 Intel GPU도 지원</translation>
    </message>
    <message>
        <source>Needs a newer driver</source>
        <translation>드라이버 업데이트 필요</translation>
    </message>
    <message>
        <source>Needs administrator rights</source>
        <translation>관리자 권한 필요</translation>
    </message>
    <message>
        <source>Not compatible with this PC</source>
        <translation>이 PC와 호환되지 않음</translation>
    </message>
    <message>
        <source>Compatibility is unknown</source>
        <translation>호환 여부 알 수 없음</translation>
    </message>
    <message>
        <source>Needs an NVIDIA GPU</source>
        <translation>NVIDIA GPU 필요</translation>
    </message>
    <message>
        <source>Nothing to download</source>
        <translation>다운로드할 항목 없음</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <extracomment>A button. Runs the rest of a change.</extracomment>
        <translation>계속(&amp;C)</translation>
    </message>
    <message>
        <source>Leave unfinished</source>
        <extracomment>A button. Stops trying to finish or undo a change.</extracomment>
        <translation>미완료 상태로 두기</translation>
    </message>
    <message>
        <source>The lines that show it</source>
        <extracomment>A heading that opens to show the lines of a log that point to a problem.</extracomment>
        <translation>근거가 되는 줄</translation>
    </message>
    <message>
        <source>gpuready user guide</source>
        <extracomment>The title of the window that “Help” opens.</extracomment>
        <translation>gpuready 사용 설명서</translation>
    </message>
    <message>
        <source>Get your programs running on the GPU.</source>
        <translation>프로그램을 GPU에서 실행할 수 있게 합니다.</translation>
    </message>
    <message>
        <source>Help</source>
        <extracomment>A button on every page. Opens the user guide.</extracomment>
        <translation>도움말</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>A heading over steps that change no folder, such as setting a variable.</extracomment>
        <translation>설정</translation>
    </message>
    <message>
        <source>Every change in detail</source>
        <extracomment>A heading that opens to show each file and variable that will change.</extracomment>
        <translation>모든 변경의 세부 정보</translation>
    </message>
    <message>
        <source>Comparison</source>
        <extracomment>A page’s title: two reports side by side.</extracomment>
        <translation>비교</translation>
    </message>
    <message>
        <source>A test failed</source>
        <translation>테스트에 실패했습니다</translation>
    </message>
    <message>
        <source>If that does not help, save a report for support staff.</source>
        <translation>해결되지 않으면 지원 담당자에게 보낼 보고서를 저장하십시오.</translation>
    </message>
    <message>
        <source>A shortcut that opens this environment will be added.</source>
        <translation>이 환경을 여는 바로 가기를 추가합니다.</translation>
    </message>
    <message>
        <source>This choice cannot be installed as things are. See below for what to do.</source>
        <translation>현재 상태에서는 선택한 항목을 설치할 수 없습니다. 조치 방법은 아래를 참조하십시오.</translation>
    </message>
    <message>
        <source>Tests and details</source>
        <extracomment>A heading that opens to show each test, and facts about the PC.</extracomment>
        <translation>테스트 결과 및 세부 정보</translation>
    </message>
    <message>
        <source>Compatible</source>
        <extracomment>On the card of a task, whether it can run on this PC.</extracomment>
        <translation>호환됨</translation>
    </message>
    <message>
        <source>Run the fix again with --app, or with both --python and --for.</source>
        <translation>--app을 지정하거나 --python과 --for를 모두 지정하여 해결 작업을 다시 실행하십시오.</translation>
    </message>
    <message>
        <source>Leave this page open. It continues by itself when the download has finished.</source>
        <translation>이 페이지를 열어 두십시오. 다운로드가 끝나면 자동으로 계속됩니다.</translation>
    </message>
    <message>
        <source>Installation files that gpuready downloaded</source>
        <extracomment>A kind of item in the list of what gpuready installed: the download cache.</extracomment>
        <translation>gpuready가 다운로드한 설치 파일</translation>
    </message>
    <message>
        <source>You do not need to do anything. To switch anyway, run “gpuready use”.</source>
        <translation>따로 할 일은 없습니다. 그래도 전환하려면 “gpuready use”를 실행하십시오.</translation>
    </message>
    <message>
        <source>This Python environment will change: %1</source>
        <extracomment>%1 is the path of a Python interpreter.</extracomment>
        <translation>다음 Python 환경을 변경합니다: %1</translation>
    </message>
    <message>
        <source>These Python packages will be replaced with compatible ones, and kept as a backup: %1</source>
        <translation>다음 Python 패키지를 호환되는 패키지로 교체하고, 원래 패키지는 백업으로 보관합니다: %1</translation>
    </message>
    <message>
        <source>I do not know the administrator password</source>
        <translation>관리자 암호를 모릅니다</translation>
    </message>
    <message>
        <source>Installed programs do not need them</source>
        <translation>설치된 프로그램에는 필요하지 않음</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <extracomment>%1 is the name of an item that was installed.</extracomment>
        <translation>삭제했습니다: %1</translation>
    </message>
    <message>
        <source>You can still choose “Next”. The next page shows what this PC can run as it is.</source>
        <translation>그대로 “다음”을 선택해도 됩니다. 다음 페이지에 이 PC에서 현재 상태로 실행할 수 있는 항목이 표시됩니다.</translation>
    </message>
    <message>
        <source>It needs Python %1 to %2.</source>
        <extracomment>%1 and %2 are the oldest and the newest version.</extracomment>
        <translation>Python %1~%2 버전이 필요합니다.</translation>
    </message>
    <message>
        <source>Close %1 if it is open, and then start it as you always do.</source>
        <extracomment>%1 is a program’s name.</extracomment>
        <translation>%1 앱이 열려 있으면 닫은 다음 평소처럼 시작하십시오.</translation>
    </message>
    <message>
        <source>Before the fix: %1</source>
        <extracomment>%1 is a problem’s title.</extracomment>
        <translation>해결 전: %1</translation>
    </message>
    <message>
        <source>Fixed: problem %1</source>
        <extracomment>%1 is a problem’s number.</extracomment>
        <translation>해결했습니다: 문제 %1</translation>
    </message>
    <message>
        <source>%1 computes with its own %2, which has just been tested on the GPU.</source>
        <extracomment>%1 is an app, such as ComfyUI, and %2 a framework, such as PyTorch.</extracomment>
        <translation>%1 앱은 자체 %2 패키지로 계산하며, 이 패키지를 방금 GPU에서 테스트했습니다.</translation>
    </message>
    <message>
        <source>If you are new to this, choose “Run the sample”. It is a short program to start from.</source>
        <translation>처음이라면 “샘플 실행”을 선택하십시오. 출발점으로 삼을 수 있는 짧은 프로그램입니다.</translation>
    </message>
    <message>
        <source>To transcribe a recording, choose “Copy the command” and “Open a terminal”. Paste it there, drag your recording into that window, and press Enter. The first run downloads a speech model of about 500 MB.</source>
        <translation>녹음을 텍스트로 변환하려면 “명령 복사”와 “터미널 열기”를 선택하십시오. 열린 창에 명령을 붙여 넣고, 녹음 파일을 그 창으로 끌어다 놓은 다음 Enter 키를 누르십시오. 처음 실행할 때 약 500MB의 음성 인식 모델을 다운로드합니다.</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <extracomment>A button.</extracomment>
        <translation>명령 복사</translation>
    </message>
    <message>
        <source>For VS Code or PyCharm</source>
        <extracomment>A heading that opens to show the interpreter’s path.</extracomment>
        <translation>VS Code 또는 PyCharm에서 사용</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <extracomment>A radio button. %1 is a framework, such as “TensorFlow 2.2”.</extracomment>
        <translation>%1 전용</translation>
    </message>
    <message>
        <source>To install it yourself, run this in a new terminal, and then choose “Check again”</source>
        <translation>직접 설치하려면 새 터미널에서 이 명령을 실행한 다음 “다시 점검”을 선택하십시오</translation>
    </message>
    <message>
        <source>Install %1 for me…</source>
        <extracomment>The main button. %1 is a framework, such as “TensorFlow 2.2”.</extracomment>
        <translation>%1 자동 설치...</translation>
    </message>
    <message>
        <source>No account is needed if the libraries are installed only for %1.</source>
        <extracomment>%1 is a framework, such as “TensorFlow 2.2”.</extracomment>
        <translation>라이브러리를 %1 전용으로 설치하면 계정이 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>Continue without an account</source>
        <extracomment>The main button, where NVIDIA asks the user to sign in.</extracomment>
        <translation>계정 없이 계속</translation>
    </message>
    <message>
        <source>This cannot be undone, but you can install again with “Set up this PC”. Your own files are kept.</source>
        <translation>이 작업은 되돌릴 수 없지만 “이 PC에 설치”로 다시 설치할 수 있습니다. 사용자의 파일은 유지됩니다.</translation>
    </message>
    <message>
        <source>The driver is too old for what is installed now. gpuready does not update drivers.</source>
        <translation>현재 설치된 항목에 비해 드라이버가 너무 오래되었습니다. gpuready는 드라이버를 업데이트하지 않습니다.</translation>
    </message>
    <message>
        <source>If a terminal or an editor is open, close it and open it again.</source>
        <translation>터미널이나 편집기가 열려 있으면 닫았다가 다시 여십시오.</translation>
    </message>
    <message>
        <source>Some problems remain. One fix can let the check go further, and find the next.</source>
        <translation>아직 문제가 남아 있습니다. 하나를 해결하면 점검이 더 진행되어 다음 문제가 발견될 수 있습니다.</translation>
    </message>
    <message>
        <source>The text appears in that window. To see this page again, choose “Open” on Home.</source>
        <translation>변환된 텍스트는 그 창에 표시됩니다. 이 안내를 다시 보려면 홈에서 “열기”를 선택하십시오.</translation>
    </message>
    <message>
        <source>Download size: may be several GB</source>
        <translation>다운로드 크기: 수 GB일 수 있음</translation>
    </message>
    <message>
        <source>Check the version number, or update the catalog: under “Set up this PC”, or with “gpuready catalog --update”.</source>
        <translation>버전 번호를 확인하거나, “이 PC에 설치” 또는 “gpuready catalog --update”로 카탈로그를 업데이트하십시오.</translation>
    </message>
    <message>
        <source>Added to the catalog: %1</source>
        <translation>카탈로그에 추가됨: %1</translation>
    </message>
    <message>
        <source>The catalog was not changed. Try again later, or use another network or mirror.</source>
        <translation>카탈로그는 변경되지 않았습니다. 나중에 다시 시도하거나 다른 네트워크 또는 미러를 사용하십시오.</translation>
    </message>
    <message>
        <source>Check that the mirror was made for this GPU, this driver and what you want to run, or update the catalog.</source>
        <translation>미러가 이 GPU, 드라이버, 실행할 프로그램용으로 만들어졌는지 확인하거나 카탈로그를 업데이트하십시오.</translation>
    </message>
    <message>
        <source>The reply stops before its end</source>
        <translation>응답이 중간에 끊겼습니다</translation>
    </message>
    <message>
        <source>The reply is only one page of a longer list</source>
        <translation>응답에 긴 목록 중 한 페이지만 들어 있습니다</translation>
    </message>
    <message>
        <source>The reply is not in the expected format</source>
        <translation>응답 형식이 예상과 다릅니다</translation>
    </message>
    <message>
        <source>The catalog was not changed. Use another mirror, or get a newer gpuready.</source>
        <translation>카탈로그는 변경되지 않았습니다. 다른 미러를 사용하거나 새 버전의 gpuready를 받으십시오.</translation>
    </message>
    <message>
        <source>The last catalog update cannot be read, so it is not used</source>
        <translation>마지막 카탈로그 업데이트 내용을 읽을 수 없어 사용하지 않습니다</translation>
    </message>
    <message>
        <source>Update the catalog again.</source>
        <translation>카탈로그를 다시 업데이트하십시오.</translation>
    </message>
    <message>
        <source>%1 is not in the catalog. Asking its makers what it needs…</source>
        <extracomment>%1 is a framework or CUDA, with a version.</extracomment>
        <translation>카탈로그에 %1 정보가 없습니다. 필요한 항목을 제공처에 조회하는 중…</translation>
    </message>
    <message>
        <source>Show the catalog’s date, update the catalog, or make one from a folder of NVIDIA’s manifests.</source>
        <translation>카탈로그 날짜를 표시하거나, 카탈로그를 업데이트하거나, NVIDIA 매니페스트 폴더에서 카탈로그를 만듭니다.</translation>
    </message>
    <message>
        <source>Update the catalog</source>
        <translation>카탈로그 업데이트</translation>
    </message>
    <message>
        <source>Accept the licenses and update</source>
        <translation>라이선스에 동의하고 업데이트</translation>
    </message>
    <message>
        <source>No new versions were found.</source>
        <extracomment>%1 is a list of products with their versions.</extracomment>
        <translation>새 버전을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Looking for new versions needs Python, and this PC has none that can be used. One will be downloaded, and removed afterward.</source>
        <translation>새 버전을 찾으려면 Python이 필요하지만 이 PC에는 사용할 수 있는 것이 없습니다. Python을 다운로드하고 사용 후 제거합니다.</translation>
    </message>
    <message>
        <source>The reply lists no versions</source>
        <translation>응답에 버전이 하나도 없습니다</translation>
    </message>
    <message>
        <source>Ask NVIDIA and the package index for new versions, and add them to your catalog.</source>
        <translation>NVIDIA와 패키지 인덱스에서 새 버전을 조회하여 내 카탈로그에 추가합니다.</translation>
    </message>
    <message>
        <source>The catalog lists the versions up to %1. gpuready can ask NVIDIA and the package index for newer ones.</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>카탈로그에는 %1까지의 버전이 있습니다. 더 새로운 버전을 NVIDIA와 패키지 인덱스에서 조회할 수 있습니다.</translation>
    </message>
    <message>
        <source>The system’s default CUDA link stays as it is</source>
        <translation>시스템의 기본 CUDA 링크는 변경하지 않습니다</translation>
    </message>
    <message>
        <source>Build scripts that use this link will keep using %1.</source>
        <extracomment>%1 is a CUDA Toolkit’s folder.</extracomment>
        <translation>이 링크를 사용하는 빌드 스크립트는 계속 %1 경로를 사용합니다.</translation>
    </message>
</context>
</TS>
