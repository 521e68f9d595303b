### Hindi, model-translated. The comments in locales/en explain the variables.

doctor-nvda-live-regions = अगर आपके ब्रेल डिस्प्ले पर खेल का कुछ न दिखे, तो NVDA की सेटिंग खोलें और उन्नत सेटिंग में लाइव क्षेत्रों की सूचना चालू करें।
