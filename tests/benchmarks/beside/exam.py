import json
import random
import time

from fcpengine.games import FOUR_CARD
from fcpengine.payouts import House
from fcpengine.steps import finish
from fcptrainer.staff.exams import setting

began = time.perf_counter()
finish(setting.set_exam(random.Random(1), setting.usual_plan(House.usual(FOUR_CARD))))
print(json.dumps({"Setting the usual exam, s": time.perf_counter() - began}))
