"""These files stand for what users have. If a test of one fails, mend the library, not the file."""

from hashlib import sha256
from pathlib import Path

TESTS = Path(__file__).parent.parent

# As sha256sum prints them in tests/. A new release adds lines, and none may change.
SUMS = """
a731f9e9a4901a90f8d410d28724cca1e7184d8ba80a96c10dc430fca6ca1074  match/golden/fish-every-option.v1.json
84870a0082c47228b520029b45873ccd9d5778e8eba41217f8a0e848960b7d52  match/golden/fish-realtime-unfinished.v1.json
6dda9774ddbbda614e9e67b8b50816471e980c63b6d7d678b42121740d998c4d  match/golden/fish-table.v1.json
d77184fec74373260e7739afa1589fdf1fc6a6d7fe5031ca4d2a413c85993b1d  match/golden/ukai-default.v1.json
95d96bbccfded175d7b0d1e4e9d829cdb9d91b61f7bd2aaf70ef551e4de8856f  match/golden/ukai-every-option.v1.json
57bec5f0cf8d870c1e82c8b08ade8521c24ce56113eb2dcd79291ab045c613be  match/golden/ukai-table-unfinished.v1.json
fde9fd941d764fd81f1a10660179135fb37662dbd0bedeeecada98b12b1b17a2  releases/v0_1_0/full_match.jsonl
9da27d85284c846b2a1c59dd6106e860880805f35af6feaa20e39f2f7d64b638  releases/v0_1_0/games.jsonl
e5ad0dfe5098234a77ac20eca46f5432feae8ea621a27d1f21220cf4cafe9fb8  releases/v0_1_0/house_rules.jsonl
4a0d0bc321ed51cad5eb8af53d7aa333dd0b141b1cee72703d5abe4e56147599  releases/v0_1_0/house_rules/as-people-type.toml
e19c2e14003585b3b12125e7671b970ff3e5d758188a2b497308ad43b820bb35  releases/v0_1_0/house_rules/fish-or-cut-bait.toml
46fb1b8f4c8498d5391dda4c3375f323625fad2220b8c7b21597d42f98ae109b  releases/v0_1_0/house_rules/short-ukai.json
d49a957d2ae88ada0f4129ccb337aed607955e169faa82b26cf4bbde369b0217  releases/v0_1_0/house_rules/ukai.toml
6950b987db225e232c69389ac487ba83a715fd330bc82f53e28e5089182d0074  releases/v0_1_0/match_refusals.jsonl
c3349327cc1e79a5929da86a146c2db28e23fb61ad45e6539cfeef21834baa75  releases/v0_1_0/matches.jsonl
40622c882e36b54ed882c8008577b843832d249a8fdd0a99d5c4c49662628d0d  releases/v0_1_0/openspiel.jsonl
e5ed383f439080ca64a8a43ff530eee5f3e465ceba88afe164bfceb1144576e2  releases/v0_1_0/pettingzoo.jsonl
83b266ae9a3d56776c3655fd755eee37b7c8363069db2fdb7edee0722c3b95ab  releases/v0_1_0/positions.jsonl
c3d1960e78f5ad1e6c3954071137523958b7da575d15a31c97ca92a5df8af224  releases/v0_1_0/values.jsonl
5a6e40c44625a585ac3439a1a8c5349fb9c2364b9b81037647f13ae1c0120fb0  releases/v0_2_0/games.jsonl
7c816029d046dec972739ecaf8837050b4536b056d7d13fab6b5c3aac704f400  releases/v0_2_0/values.jsonl
d5bbbab8ef0407267c8ec6d8435466ed67ba004fcf0bc049ed90719eac04e6c6  releases/v0_3_0/games.jsonl
8c04f90cbcdfe40097f01420b851921c3eca7f46896428e342e2e85c29a336b5  releases/v0_3_0/values.jsonl
b0697c1a9645b19bf92ad9608f0aba092406f09d7e59721b1a78aee029ef0a0c  releases/v0_1_0/records.jsonl
cd0dcd2a0e6fa25e9c8436c4168b82ee4f0ca93dbbf3e6ba5307cdab9a92c11b  releases/v0_2_0/records.jsonl
44231abab78494a89d7783a1563528ef95ac8c8efa18d842e8882bbcb998f987  releases/v0_3_0/records.jsonl
5a6e40c44625a585ac3439a1a8c5349fb9c2364b9b81037647f13ae1c0120fb0  releases/v0_4_0/games.jsonl
e5e353f42ca84e153963038c106d96a89cb05f356e4bd1d376ab06a8ba214a85  releases/v0_4_0/records.jsonl
e4cc42e41b487d298fd1dbd986d395a14a82c103e2392244b76fb78f131c68f1  releases/v0_4_0/values.jsonl
"""  # noqa: E501


def test_no_frozen_file_has_changed():
    paths = [*TESTS.glob("match/golden/*.v1.json"), *TESTS.glob("releases/v*/**/*")]
    found = {
        f"{sha256(path.read_bytes()).hexdigest()}  {path.relative_to(TESTS).as_posix()}"
        for path in paths
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert found == set(SUMS.strip().splitlines())
