# WB-22: for the whole warband.
decisive: {name: Decisive, xp: 4, line: add 1 when rolling to see who goes first}
strategic: {name: Strategic, xp: 4, line: "after all deployment, set one unit up again"}
scouts: {name: Scouts, xp: 8, line: one unit may set up 4 inches further forward}
mobility: {name: Mobility, xp: 12, line: one unit has +1 Movement for the battle}
presence: {name: Presence, xp: 10, line: the general's Ld reaches units up to 16 inches away}
luck-of-fate: {name: Luck of Fate, xp: 12, line: "once in the battle, re-roll one die of any kind"}
calm-headed: {name: Calm Headed, xp: 4, line: "once in the battle, re-roll a failed test on Ld"}
engineer: {name: Engineer, xp: 4, line: "once in the battle, re-roll a misfire die"}

# WB-23, WB-24: for the campaign.
accountant: {name: Accountant, xp: 4, revenue_reroll: true}
motivated: {name: Motivated, xp: 4, initiative: 1}

# WB-25: for the general alone.
hard-as-nails: {name: Hard as Nails, xp: 10, personal: true, line: the general adds 1 to armour saves}
sure-strike:
  {name: Sure Strike, xp: 8, personal: true, line: "for one combat phase, the general may re-roll any rolls to hit"}
tough-guy: {name: Tough Guy, xp: 8, personal: true, line: "for one combat phase, the general may re-roll any saves"}
notoriety: {name: Notoriety, xp: 6, personal: true, line: the general causes Fear}
kill-rage: {name: Kill Rage, xp: 8, personal: true, line: the general is Immune to Psychology}
killing-blow: {name: Killing Blow, xp: 10, personal: true, line: the general has Killing Blow}
always-strikes-first: {name: Always Strikes First, xp: 12, personal: true, line: the general has Always Strikes First}
stubborn: {name: Stubborn, xp: 10, personal: true, line: the general is Stubborn}
jaded: {name: Jaded, xp: 3, personal: true, line: "the general has Hatred of {race}"}
