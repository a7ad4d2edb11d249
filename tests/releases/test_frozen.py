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
c3f646a0366ff8fa3e628f1fdda0d1461528a2d40644bf26e9fc40edf8808159  releases/v0_1_0/bots.jsonl
cc107725a50803674c0a35825846f1b6c0d8c29bd30fad8b9abf2e572c622f43  releases/v0_1_0/catches.jsonl
34e98c66078a716420bd75dd4525ffaeb536ac65aa32027146209f528fb539b3  releases/v0_1_0/commands.jsonl
fde9fd941d764fd81f1a10660179135fb37662dbd0bedeeecada98b12b1b17a2  releases/v0_1_0/full_match.jsonl
3585e53e165389cc7f84b9631702274e3b78ab98b9a3797479f2fa95d8f6821c  releases/v0_1_0/full_server.jsonl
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
2bee12a07a17fe836876d6021b1f3bd0bd5d11605e342eb5a20a31f8583b4a37  releases/v0_1_0/pig/pig.py
d19acf0d7fbd8729d2587fb825c0a17df8f35169258609e2d86824f4d862f7f7  releases/v0_1_0/pig/pyproject.toml
83b266ae9a3d56776c3655fd755eee37b7c8363069db2fdb7edee0722c3b95ab  releases/v0_1_0/positions.jsonl
ab01870a5fba63ae479aacd9eea8ac33e904b48da8f0ed770fcb3405005de6b3  releases/v0_1_0/protocol.jsonl
13dbe43f7a5ff4abcf478ec1f7109963881df3de9fb2feca287043e8cc7f0f43  releases/v0_1_0/server_bug.jsonl
eedb06e8e6a7f5f53ab107800e18af30434eb74dd896441992006511c8979b0f  releases/v0_1_0/signatures.jsonl
2ce45f6dfad1595d473aeed9aff0ecc52e97859429cae1d7a93b4955592196cd  releases/v0_1_0/simulations.jsonl
c4bfb1894d21e4436442688c92265c365d11f57444542b8b09291e2a014dab81  releases/v0_1_0/tabletop_rulebook-0.1.0-py3-none-any.whl
7a87947e87e15cede2014b94a157b38198141c40764cc330f65d5e67bdf96a32  releases/v0_1_0/usage.py
c3d1960e78f5ad1e6c3954071137523958b7da575d15a31c97ca92a5df8af224  releases/v0_1_0/values.jsonl
308078931cd21081cdb415e3db5906dd96c89d012190f3bffd917105072a46d8  releases/v0_2_0/commands.jsonl
5a6e40c44625a585ac3439a1a8c5349fb9c2364b9b81037647f13ae1c0120fb0  releases/v0_2_0/games.jsonl
da03ea8733e2484e8473dde7e08e093471add962b04479a46d4a588944288b95  releases/v0_2_0/kuhn.py
e11efbefc8b21778b86eb9c76e9fa3ec54709eb2029fd5a0bc05a15a71525b83  releases/v0_2_0/protocol.jsonl
38508dafa5ba51f4f3f14a13197c3a845ecdb49dfee028aeb7b9ee8148672cf0  releases/v0_2_0/signatures.jsonl
43fab271e29c324678965e1a219f2e00278f72d20404871e5c0f2972e461d8ef  releases/v0_2_0/tabletop_rulebook-0.2.0-py3-none-any.whl
1dbb4ab59450a6fe9f28ba4fd97c92d4c4b1e07bf2b191c28b6f6d757fdaf32c  releases/v0_2_0/usage.py
7c816029d046dec972739ecaf8837050b4536b056d7d13fab6b5c3aac704f400  releases/v0_2_0/values.jsonl
c708ad47bb7bd2aa3d9f3c8e6cc9fddaaf37489de021f3467fe58c208febef69  releases/v0_3_0/commands.jsonl
d5bbbab8ef0407267c8ec6d8435466ed67ba004fcf0bc049ed90719eac04e6c6  releases/v0_3_0/games.jsonl
43bc3f2a939f59ab6b45c8abe59514da0e9dd4370e1a4dd0ca5b2aa5e7e02cbc  releases/v0_3_0/kuhn.py
b9fedf6106a617e4e7acc339f02d9ee2f872a5900d5464ea039083620d157dd1  releases/v0_3_0/kuhn_extras/__init__.py
b26cf370be94aefc1cdaabe5cc5767b2c29a66963776549e5a44d55588a4735f  releases/v0_3_0/kuhn_extras/encoding.py
e434ee5e605fb6e2ed9e6d86b3b09d11588b603f96956b6a7e6ea5b8f5c76c5f  releases/v0_3_0/kuhn_extras/picture.py
dbf120e276b751257b02d7c08b4bd3fbf57f326a49a7da5b98072287bba7956c  releases/v0_3_0/kuhn_extras/scene.py
bde347f8d5b6f9e391976632d51891fc4ec1de66c8b4d38a735f9065eccb8dd1  releases/v0_3_0/protocol.jsonl
9cda792b6667fdb6be58af48c19442a7e7bacb191bb9ed8a8547777e25094251  releases/v0_3_0/signatures.jsonl
d20d54cd60a56fca320b99fe051a40b172c07f7d2c4ce049d27b40665748ec66  releases/v0_3_0/tabletop_rulebook-0.3.0-py3-none-any.whl
9927f89f1c659a727910c847845c7cd9dab238faf8a935574f3216124d606dce  releases/v0_3_0/usage.py
8c04f90cbcdfe40097f01420b851921c3eca7f46896428e342e2e85c29a336b5  releases/v0_3_0/values.jsonl
"""  # noqa: E501


def test_no_frozen_file_has_changed():
    paths = [*TESTS.glob("match/golden/*.v1.json"), *TESTS.glob("releases/v*/**/*")]
    found = {
        f"{sha256(path.read_bytes()).hexdigest()}  {path.relative_to(TESTS).as_posix()}"
        for path in paths
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert found == set(SUMS.strip().splitlines())
