ending-in-play = 進行中のゲームに結末は指定できません。
too-high = { $most }以下にしてください。
no-chance = この手に運の要素はありません。
