### Arabic, model-translated. The comments in locales/en explain the variables.

doctor-nvda-live-regions = إذا لم يَظهَر شيء من اللعبة على شاشة برايل، فافتَح إعدادات NVDA، وفي الإعدادات المتقدمة شَغِّل الإعلان عن المناطق الحية.
